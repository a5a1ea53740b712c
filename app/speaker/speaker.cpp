#include "ui/tasks/sound_module.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

namespace {

constexpr int mostAtOnce = 8;
// A sink goes idle when it has taken the last sample, which is before that has been heard.
constexpr int drainMilliseconds = 500;

} // namespace

extern "C" Q_DECL_EXPORT PlaySamples playSamples;

void playSamples(const QByteArray& samples, int perSecond, QObject* owner) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    // Up to Qt 6.8 a sink gives its owner a second child, so not every child is a sound.
    if (device.isNull() || owner->findChildren<QAudioSink*>().size() >= mostAtOnce)
        return;
    QAudioFormat format;
    format.setSampleRate(perSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto* sink = new QAudioSink(device, format, owner);
    auto* source = new QBuffer(sink);
    source->setData(samples);
    source->open(QIODevice::ReadOnly);
    sink->start(source);
    const auto length = static_cast<int>(samples.size() / 2 * 1'000 / perSecond);
    QTimer::singleShot(length + drainMilliseconds, sink, &QObject::deleteLater);
}
