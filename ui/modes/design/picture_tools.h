#pragma once

#include "ui/intake/photo.h"
#include "ui/look/controls.h"
#include "ui/modes/design/design_controller.h"

namespace lightsout {

/// The part of Design's panel that takes an image in, frames it again, and sets how hard it is to
/// uncover.
class PictureTools : public QWidget {
    Q_OBJECT

public:
    PictureTools(Context& context, DesignController& design);

    void useImage(const QImage& image);
    void refresh();

private:
    void chooseImage();
    void frame(const Photo& photo);

    Context& context_;
    DesignController& design_;
    Segments* difficulty_;
    QPushButton* frameAgain_ = makeIconButton(tr("Frame the photo again"), "frame");
    QPushButton* remove_ = makeIconButton(tr("Remove the image"), "close");
};

} // namespace lightsout
