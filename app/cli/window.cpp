#include "app/cli/options.h"
#include "app/game_window.h"
#include "core/board/limits.h"
#include "ui/services/level_packs.h"
#include "ui/services/wording.h"

#include <QApplication>
#include <QFileInfo>

namespace lightsout::cli {
namespace {

int openWindow(const QCommandLineParser& parser) {
    std::optional<Source> source;
    const QString input = parser.positionalArguments().value(0);
    QString fileToOpen = parser.value("open");
    if (!input.isEmpty()) {
        Result<Pack> pack = readPuzzlesToShow(parser);
        if (pack)
            source = Source{Source::Kind::Opened, std::make_shared<const Pack>(std::move(*pack))};
        else if (isQuestion(pack.error().fault) && QFileInfo(input).isFile())
            fileToOpen = input; // the window can ask
        else
            return fail(pack.error());
    } else if (!parser.optionNames().isEmpty() && !parser.isSet("open")) {
        const Result<Choices> choices = readChoices(parser);
        const Result<Recipe> recipe = choices ? recipeOf(*choices) : choices.error();
        if (!recipe)
            return fail(recipe.error());
        if (!recipe->rules.fitsWindow())
            return fail(Error(Fault::BoardTooLarge, recipe->rules.size().text(), limits::side));
        source = Source::toDeal(*recipe);
    }
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return fail(Text::tr("There is no display for the window. “lightsout --help” lists the "
                             "commands that need none."));

    GameWindow game;
    if (source && source->pack)
        source = resumePack(*source->pack, game.context().book.progress());
    if (source)
        game.window().handOver(ModeId::Play, *source);
    if (!fileToOpen.isEmpty())
        game.window().openFor(ModeId::Play, fileToOpen);
    else if (QFileInfo(input).isFile())
        game.context().settings.addRecentFile(input);
    game.window().start();
    return QApplication::exec();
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
