#include "app/window_command.h"

#include "app/cli/options.h"
#include "app/display.h"
#include "app/game_window.h"
#include "app/quit_signals.h"
#include "core/board/limits.h"
#include "ui/intake/images.h"
#include "ui/storage/level_packs.h"
#include "ui/words/error_text.h"
#include "ui/words/wording.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace lightsout::cli {
namespace {

int openWindow(const QCommandLineParser& parser) {
    std::optional<Source> source;
    const QString input = parser.positionalArguments().value(0);
    const bool hasDisplay = qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr;
    std::optional<Result<Incoming>> inDoubt; // an input that Solve must ask about
    if (!input.isEmpty()) {
        const Result<QByteArray> bytes = bytesOf(input);
        // An image with nothing said about it is for Solve, where the reading can be checked.
        const bool isBareImage = bytes && isImage(*bytes) && !parser.isSet("size") &&
                                 !parser.isSet("shape") && !parser.isSet("preset") &&
                                 !parser.isSet("crop");
        Result<Pack> pack = !bytes                      ? bytes.error()
                            : isBareImage && hasDisplay ? Error(Fault::ImageNeedsSize)
                                                        : showable(puzzlesIn(*bytes, parser));
        if (pack) {
            source = Source{Source::Kind::Opened, std::make_shared<const Pack>(std::move(*pack))};
        } else {
            if (!isQuestion(pack.error().fault) || !hasDisplay)
                return fail(pack.error());
            const Result<Choices> choices = readChoices(parser);
            if (!choices)
                return fail(choices.error());
            inDoubt = Incoming::fromBytes(*bytes);
            if (*inDoubt)
                (*inDoubt)->choices = *choices;
        }
    } else if (!parser.optionNames().isEmpty() && !parser.isSet("open")) {
        const Result<Choices> choices = readChoices(parser);
        const Result<Recipe> recipe = choices ? recipeOf(*choices) : choices.error();
        if (!recipe)
            return fail(recipe.error());
        if (!recipe->rules.fitsWindow())
            return fail(Error(Fault::BoardTooLarge, recipe->rules.size().text(), limits::side));
        source = Source::toDeal(*recipe);
    }
    if (!hasDisplay)
        return failWithoutDisplay();

#ifdef Q_OS_UNIX
    const QuitSignals quitSignals;
#endif
    GameWindow game;
    if (source && source->pack)
        source = resumePack(*source->pack, game.context().book.progress());
    if (source)
        game.window().handOver(ModeId::Play, *source);
    if (inDoubt)
        game.window().offer(ModeId::Solve, *inDoubt);
    if (parser.isSet("open"))
        game.window().openFor(ModeId::Play, parser.value("open"));
    if (QFileInfo(input).isFile())
        game.context().settings.addRecentFile(input);
    // File dialogs begin in the working folder, which a Windows shortcut sets to the program's.
    if (QDir::current() == QDir(QCoreApplication::applicationDirPath()))
        QDir::setCurrent(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    game.window().start();
    const int status = QApplication::exec();
    // A signal ends the game with no dialog, so the terminal is the place left to say it.
    if (const std::optional<Error> failure = Store::flushAll(game.context().notices))
        note(errorText(*failure));
    return status;
}

} // namespace

Command windowCommand() {
    return {{},
            "[INPUT] [RULES]",
            Text::tr("Open the window, playing INPUT if it is given."),
            inputOptions({{{"open"},
                           "FILE",
                           Text::tr("as the Open menu does, showing any fault in the window")}}),
            1,
            true,
            openWindow};
}

} // namespace lightsout::cli
