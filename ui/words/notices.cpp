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

void Notices::warnOnceAboutSaving(const Error& error) {
    if (!std::exchange(warnedAboutSaving_, true))
        warn(tr("You can play on, but your progress is not being saved. %1").arg(errorText(error)));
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
