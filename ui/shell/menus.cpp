#include "ui/shell/menus.h"

#include "ui/words/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace lightsout {

// The keys are the same on every system, where Qt turns Ctrl into macOS's Command. Qt's standard
// keys differ from system to system, and on some they clash with ours: Back includes Backspace.

Menus::Menus(Settings& settings, QWidget* window) : settings_(settings) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    addGameMenu(window);
    addEditMenu();
    addViewMenu(window);
    addHelpMenu(window);
}

void Menus::follow(const Mode* mode) {
    mode_ = mode;
    for (const auto& [command, own] : commands_)
        if (const QAction* action = mode->action(command))
            connect(action, &QAction::changed, this, &Menus::mirror, Qt::UniqueConnection);
    mirror();
}

void Menus::addGameMenu(QWidget* window) {
    QMenu* menu = addMenu(tr("&Game"));
    addCommand(menu, Command::New, tr("&New"), {Qt::CTRL | Qt::Key_N});
    addCommand(menu, Command::NewGame, tr("More &Games…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N});
    addCommand(menu, Command::Previous, tr("Pre&vious Game"), {Qt::ALT | Qt::Key_Left});
    menu->addSeparator();
    addCommand(menu, Command::Nudge, tr("N&udge"), {Qt::Key_N});
    addCommand(menu, Command::Hint, tr("&Hint"), {Qt::Key_H});
    addCommand(menu, Command::Solution, tr("So&lution"), {Qt::Key_S});
    addCommand(menu, Command::Pause, tr("&Pause"), {Qt::Key_P});
    addCommand(menu, Command::Restart, tr("&Restart"), {Qt::Key_R});
    menu->addSeparator();
    menu->addAction(tr("&Open…"), Qt::CTRL | Qt::Key_O, this, &Menus::openRequested);
    QMenu* recent = menu->addMenu(tr("Open Recen&t"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : settings_.recentFiles())
            recent->addAction(QFileInfo(path).fileName().replace('&', "&&"), this,
                              [this, path] { emit recentChosen(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(menu, Command::Save, tr("&Save"), {Qt::CTRL | Qt::Key_S});
    addCommand(menu, Command::SaveAs, tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    addCommand(menu, Command::Share, tr("Shar&e…"), {Qt::CTRL | Qt::Key_E});
    menu->addSeparator();
    menu->addAction(tr("&Back Up Progress…"), this, &Menus::backupRequested);
    menu->addAction(tr("Restore a Ba&ckup…"), this, &Menus::restoreRequested);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
}

void Menus::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    addCommand(menu, Command::Undo, tr("&Undo"), {Qt::CTRL | Qt::Key_Z});
    addCommand(menu, Command::Redo, tr("&Redo"),
               {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addCommand(menu, Command::Pencil, tr("Cr&oss Out"), {Qt::Key_X});
    addCommand(menu, Command::Settle, tr("Settle the &Group"), {Qt::Key_G});
    addCommand(menu, Command::Fill, tr("&Fill In the Obvious"), {Qt::Key_F});
    addCommand(menu, Command::Try, tr("&Try from Here"), {Qt::CTRL | Qt::Key_T});
    addCommand(menu, Command::GoBack, tr("Go &Back"), {Qt::Key_Backspace});
    menu->addSeparator();
    addCommand(menu, Command::Copy, tr("&Copy"), {Qt::CTRL | Qt::Key_C, Qt::CTRL | Qt::Key_Insert});
    menu->addAction(tr("&Paste"), this, &Menus::pasteRequested)
        ->setShortcuts({Qt::CTRL | Qt::Key_V, Qt::SHIFT | Qt::Key_Insert});
    menu->addSeparator();
    addCommand(menu, Command::ToDesign, tr("Send to &Design"));
    addCommand(menu, Command::ToSolve, tr("Send to &Solve"));
}

void Menus::addViewMenu(QWidget* window) {
    QMenu* menu = addMenu(tr("&View"));
    auto* themes = new QActionGroup(menu);
    const std::initializer_list<std::pair<const char*, QString>> choices{
        {"system", tr("&System Theme")},
        {"light", tr("&Light")},
        {"dark", tr("&Dark")},
        {"contrast", tr("&High Contrast")}};
    for (const auto& choice : choices) {
        QAction* action = menu->addAction(choice.second, this, [this, name = choice.first] {
            settings_.set(Settings::theme, name);
        });
        themes->addAction(action)->setCheckable(true);
        action->setChecked(settings_.get(Settings::theme) == choice.first);
    }
    menu->addSeparator();
    addSwitch(menu, Settings::animations, tr("&Animations"));
    addSwitch(menu, Settings::clock, tr("&Clock"));
    addSwitch(menu, Settings::meter, tr("&Presses Left"));
    addCommand(menu, Command::Counts, tr("Count &Open Tiles"), {Qt::Key_C});
    if (Speaker::isInstalled())
        addVolumeMenu(menu);
    addLanguageMenu(menu);

    menu->addSeparator();
    menu->addAction(tr("&Full Screen"), Qt::Key_F11, window, [window] {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
}

void Menus::addVolumeMenu(QMenu* view) {
    QMenu* menu = view->addMenu(tr("&Volume"));
    auto* volumes = new QActionGroup(menu);
    for (const auto& choice : {std::pair{15, tr("&Faint")},
                               {40, tr("&Quiet")},
                               {100, tr("&Normal")},
                               {180, tr("&Loud")}}) {
        QAction* action = menu->addAction(
            choice.second, this, [this, volume = choice.first] { emit volumeChosen(volume); });
        volumes->addAction(action)->setCheckable(true);
        action->setChecked(settings_.get(Settings::volume) == choice.first);
    }
}

void Menus::addLanguageMenu(QMenu* view) {
    //: Keep the English word in brackets, for someone who has chosen a language by mistake.
    QMenu* menu = view->addMenu(tr("Lan&guage"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { // naming one opens its catalogue
        menu->clear();
        for (const QString& code : QStringList{QString()} + languages()) {
            QAction* action =
                menu->addAction(code.isEmpty() ? tr("The System’s") : nameOfLanguage(code), this,
                                [this, code] { emit languageChosen(code); });
            action->setCheckable(true);
            action->setChecked(code == settings_.get(Settings::language));
        }
    });
}

void Menus::addHelpMenu(QWidget* window) {
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, &Menus::manualRequested);
    menu->addAction(tr("&About"), window, [window] {
        const QStringList paragraphs{
            "Lights Out " + QCoreApplication::applicationVersion(),
            tr("Play, design and solve Lights Out puzzles. Nothing leaves this computer."),
            tr("The translations are machine-made, and no native speaker has read them. To correct "
               "one, edit its file in resources/translations in the game’s source, as the README "
               "there explains."),
            tr("It uses Qt %1, © The Qt Company Ltd. and other contributors, under the GNU Lesser "
               "General Public License, version 3. Where Qt comes with the game, its licence texts "
               "are in the folder qt-licenses.")
                .arg(qVersion())};
        QMessageBox::about(window, tr("About Lights Out"), paragraphs.join("\n\n"));
    });
}

void Menus::addCommand(QMenu* menu, Command command, const QString& text,
                       const QList<QKeySequence>& keys) {
    QAction* action = commands_[command] = menu->addAction(text, this, [this, command] {
        mode_->action(command)->trigger();
        mirror();
    });
    action->setShortcuts(keys);
    action->setAutoRepeat(command == Command::Undo || command == Command::Redo);
}

void Menus::addSwitch(QMenu* menu, Settings::Key<bool> key, const QString& text) {
    QAction* action = menu->addAction(text, this, [this, key](bool on) { settings_.set(key, on); });
    action->setCheckable(true);
    action->setChecked(settings_.get(key));
}

void Menus::mirror() {
    for (const auto& [command, own] : commands_) {
        const QAction* action = mode_->action(command);
        own->setEnabled(action && action->isEnabled());
        own->setCheckable(action && action->isCheckable());
        own->setChecked(action && action->isChecked());
    }
}

} // namespace lightsout
