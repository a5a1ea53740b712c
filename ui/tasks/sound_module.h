#pragma once

// What the game calls in its sound module. Only that module links Qt Multimedia.

class QByteArray;
class QObject;

/// Plays 16-bit mono samples, and lets go of the device when they end or `owner` is deleted.
using PlaySamples = void(const QByteArray& samples, int perSecond, QObject* owner);
