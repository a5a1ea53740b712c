#pragma once

#include "core/board/presets.h"
#include "core/generate/generator.h"
#include "ui/storage/store.h"

namespace lightsout {

/// The user's choices, by the keys that resources/manual/formats.md lists.
class Settings : public QObject {
    Q_OBJECT

public:
    template <class Value>
    struct Key {
        const char* name;
        Value fallback;
    };
    static constexpr Key<bool> animations{"animations", true};
    static constexpr Key<bool> clock{"clock", true};
    static constexpr Key<bool> muted{"muted", false};
    static constexpr Key<bool> meter{"meter", false};

    static constexpr Key<bool> counts{"counts", false};
    static constexpr Key<int> difficulty{"difficulty", 0};
    static constexpr Key<int> lesson{"lesson", 0};   // a Topic
    static constexpr Key<int> pack{"pack", 0};       // the last one of the path that was played
    static constexpr Key<int> paper{"paper", -1};    // a Paper, once the user has chosen one
    static constexpr Key<int> volume{"volume", 100}; // in hundredths of the usual
    static constexpr Key<const char*> language{"language", ""}; // empty for the system's
    static constexpr Key<const char*> theme{"theme", "system"};
    static constexpr Key<const char*> mode{"mode", "play"};
    static constexpr Key<const char*> geometry{"geometry", ""};

    /// Reads the settings, and speaks the language that they name.
    explicit Settings(Notices& notices);

    bool get(Key<bool> key) const { return values_[key.name].toBool(key.fallback); }
    int get(Key<int> key) const { return values_[key.name].toInt(key.fallback); }
    QString get(Key<const char*> key) const { return values_[key.name].toString(key.fallback); }
    template <class Value>
    void set(Key<Value> key, const QJsonValue& value) {
        insert(key.name, value);
    }

    Difficulty chosenDifficulty() const {
        return static_cast<Difficulty>(std::clamp(get(difficulty), 0, 3));
    }
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    struct KeptRules {
        QString name;
        Preset game;
    };
    /// The rules that the user has kept, sorted by name.
    std::vector<KeptRules> keptRules() const;
    /// Keeps a puzzle's rules and goal under a name, replacing any there. Nullopt forgets them.
    void keepRules(const QString& name, const std::optional<Puzzle>& puzzle);
    /// The kept rules as they are stored: share codes, by name.
    std::map<QString, QString> codesOfKeptRules() const;
    /// Keeps rules from elsewhere. Where their name stands for others here, it gets a number.
    void mergeKeptRules(const std::map<QString, QString>& codes);
    /// Saves now, which takes in the rules that other running copies have kept.
    void catchUp() { store_.catchUp(); }

signals:
    void changed();
    void keptRulesChanged();

private:
    void insert(const QString& name, const QJsonValue& value);
    StateFile::Writer snapshot();

    QJsonObject values_;
    // Only edits are written, so that another running copy keeps its own.
    QJsonObject edits_;
    QJsonObject editsBeingSaved_;
    Store store_;
};

} // namespace lightsout
