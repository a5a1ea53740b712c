#pragma once

#include "core/formats/dates.h"
#include "core/game/progress.h"
#include "ui/services/store.h"

namespace lightsout {

Day today();

/// Keeps progress on disk. Each edit is replayed on whatever the file holds when it is saved, so
/// two running copies add to each other's progress.
class ProgressBook : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Progress&)>;

    explicit ProgressBook(Notices& notices);

    const Progress& progress() const { return progress_; }
    void edit(const Edit& change);
    /// Nothing forgets the attempt.
    void keep(const std::string& identity, const std::optional<Attempt>& attempt);

signals:
    void changed();

private:
    void saveSoon();
    void applyUnsaved(Progress& progress) const;

    Progress progress_;
    std::vector<Edit> unsavedEdits_;
    std::map<std::string, std::optional<Attempt>> unsavedAttempts_;
    Store store_;
};

} // namespace lightsout
