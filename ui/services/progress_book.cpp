#include "ui/services/progress_book.h"

#include "core/formats/saved_state.h"

#include <QDate>

namespace lightsout {
namespace {

void put(Progress& progress, const std::string& identity, const std::optional<Attempt>& attempt) {
    if (attempt)
        progress.attempts[identity] = *attempt;
    else
        progress.attempts.erase(identity);
}

} // namespace

Day today() {
    return dayOf(QDate::currentDate());
}

ProgressBook::ProgressBook(Notices& notices)
    : store_(
          Store::dataPath("progress.json"),
          [](const QJsonObject& json) { return progressFromJson(json).has_value(); }, notices) {
    if (const auto json = store_.load())
        progress_ = *progressFromJson(*json);
    connect(&store_, &Store::saved, this, [this] {
        unsavedEdits_.clear();
        unsavedAttempts_.clear();
        emit changed();
    });
}

void ProgressBook::edit(const Edit& change) {
    change(progress_);
    unsavedEdits_.push_back(change);
    saveSoon();
    emit changed();
}

void ProgressBook::keep(const std::string& identity, const std::optional<Attempt>& attempt) {
    if (!attempt && !progress_.attempts.contains(identity))
        return;
    put(progress_, identity, attempt);
    unsavedAttempts_[identity] = attempt;
    saveSoon();
}

void ProgressBook::saveSoon() {
    store_.saveSoon([this](const std::optional<QJsonObject>& onDisk) {
        if (onDisk) {
            progress_ = *progressFromJson(*onDisk);
            applyUnsaved(progress_);
        }
        return progressToJson(progress_);
    });
}

void ProgressBook::applyUnsaved(Progress& progress) const {
    for (const Edit& change : unsavedEdits_)
        change(progress);
    for (const auto& [identity, attempt] : unsavedAttempts_)
        put(progress, identity, attempt);
}

} // namespace lightsout
