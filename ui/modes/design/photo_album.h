#pragma once

#include "core/edit/draft.h"
#include "ui/intake/photo.h"

/// The whole photos behind a draft's pictures, kept for reframing on this computer only.
namespace lightsout {

/// Cuts a board's picture from a photo, and keeps the photo in the album under that picture.
Picture framePhoto(const Photo& photo, const Layout& board);
/// The photo that a picture was cut from, or the picture itself if the album lacks the photo.
Photo photoBehind(const Picture& picture);
/// Keeps the draft's photos for as long as the file that it was saved in is there.
void keepPhotosFor(const Draft& draft, const QString& path);
/// Deletes the photos that neither the draft nor a saved puzzle file uses.
void forgetPhotosNotIn(const Draft& draft);

} // namespace lightsout
