// Background work and saving, without Qt Test, whose own threads ThreadSanitizer cannot follow.

#include "ui/storage/progress_book.h"
#include "ui/tasks/inquiry.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>

#include <cstdio>

using namespace lightsout;

namespace {

constexpr int beyondProof = 63;

/// The shortest all-on solution of a torus.
int lengthAt(const int& side, Workbench& bench) {
    const Rules rules = *Rules::make({.size = {side, side}, .wrap = {true, true}});
    return bench.solver(rules).solve(rules.allOn(), bench.limits(1e12))->length();
}

void waitFor(const Background& work) {
    QEventLoop loop;
    QObject::connect(&work, &Background::changed, &loop, &QEventLoop::quit);
    while (work.isBusy())
        loop.exec();
}

bool jobsAreReplacedAndHurried() {
    Inquiry<int, int> inquiry(nullptr, lengthAt);
    for (int round = 0; round < 20; ++round) {
        inquiry.ask(beyondProof);
        inquiry.ask(5);
        waitFor(inquiry);
        if (inquiry.answerTo(beyondProof) || *inquiry.answerTo(5) != 5)
            return false;
    }
    QObject::connect(&inquiry, &Background::progressed, &inquiry, &Background::hurry);
    inquiry.ask(beyondProof);
    waitFor(inquiry);
    const bool keptItsBest = inquiry.answerTo(beyondProof) != nullptr;
    inquiry.persevere(std::less_equal()); // and is destroyed at work
    return keptItsBest;
}

bool editsDuringSavesAllCount() {
    Notices notices;
    int wins = 0;
    {
        ProgressBook book(notices);
        int signalled = 0;
        QObject::connect(&book, &ProgressBook::changed, [&] { ++signalled; });
        for (; signalled < wins + 3; ++wins) { // each edit signals once, and so does each save
            book.edit([](Progress& progress) { progress.tallies["classic"].add({}); });
            QCoreApplication::processEvents();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        book.disconnect();
    }
    return ProgressBook(notices).progress().tallies.at("classic").wins == wins;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const bool passed = jobsAreReplacedAndHurried() && editsDuringSavesAllCount();
    std::puts(passed ? "passed" : "failed");
    return passed ? 0 : 1;
}
