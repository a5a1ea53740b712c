#include "ui/services/background.h"

#include "core/algebra/cancellation.h"

namespace lightsout {
namespace {

constexpr std::size_t keptSolvers = 2;

} // namespace

Solver& Workbench::solver(const Rules& rules) {
    const auto found = std::ranges::find(solvers_, rules, &Solver::rules);
    if (found != solvers_.end())
        solvers_.splice(solvers_.begin(), solvers_, found);
    else
        solvers_.emplace_front(rules, stop_);
    if (solvers_.size() > keptSolvers)
        solvers_.pop_back();
    return solvers_.front();
}

SearchLimits Workbench::limits(double work) const {
    return {.stop = stop_, .work = work, .report = report_};
}

Background::~Background() {
    cancel();
}

void Background::cancel() {
    start({});
}

void Background::start(Task task) {
    busy_ = static_cast<bool>(task);
    stop_.request_stop();
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(task);
        ++ticket_;
        stop_ = {};
    }
    if (busy_ && !thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& quit) { serve(quit); });
    wake_.notify_one();
}

void Background::serve(const std::stop_token& quit) {
    Workbench bench;
    bench.report_ = [&](const SearchProgress& progress) {
        bench.post([this, progress] { emit progressed(progress); });
    };
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, quit, [this] { return static_cast<bool>(waiting_); }))
            return;
        const Task task = std::exchange(waiting_, {});
        bench.stop_ = stop_.get_token();
        bench.post_ = [this, ticket = ticket_](std::function<void()> action) {
            QMetaObject::invokeMethod(
                this,
                [this, ticket, action = std::move(action)] {
                    if (ticket == ticket_)
                        action();
                },
                Qt::QueuedConnection);
        };
        lock.unlock();

        std::function<void()> deliver;
        try {
            deliver = task(bench);
        } catch (const Cancelled&) {
            deliver = [this] { emit gaveUp(); };
        }
        bench.post([this, deliver = std::move(deliver)] {
            busy_ = false;
            deliver();
        });
    }
}

} // namespace lightsout
