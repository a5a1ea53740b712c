#include "ui/words/notices.h"

#include "ui/words/error_text.h"

namespace lightsout {

void Notices::post(Notice notice) {
    std::erase_if(waiting_,
                  [&](const Notice& old) { return !old.isWarning || old.text == notice.text; });
    waiting_.push_back(std::move(notice));
    emit changed();
}

void Notices::refuse(const Error& error, const QString& advice) {
    post({.text = (errorText(error) + ' ' + advice).trimmed(), .isRefusal = true});
}

void Notices::savingFailed(const QString& path, const Error& error) {
    if (unsaved_.isEmpty()) {
        savingWarning_ =
            tr("You can play on, but your progress is not being saved. %1").arg(errorText(error));
        warn(savingWarning_);
    }
    unsaved_.insert(path);
}

void Notices::savingWorked(const QString& path) {
    if (!unsaved_.remove(path) || !unsaved_.isEmpty())
        return;
    std::erase_if(waiting_, [this](const Notice& old) { return old.text == savingWarning_; });
    post({tr("Your progress is saved again.")});
}

void Notices::moveOn() {
    if (current() && !current()->isWarning)
        dismiss();
}

void Notices::dismiss() {
    if (!waiting_.empty())
        waiting_.pop_back();
    emit changed();
}

} // namespace lightsout
