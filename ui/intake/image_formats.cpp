#include "ui/intake/image_formats.h"

#include "core/formats/text_decoding.h"

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace lightsout {
namespace {

constexpr qsizetype sampleBytes = 65'536;

/// The formats that are common enough to be named when Qt cannot read them.
QByteArray formatBySignature(const QByteArray& bytes) {
    const auto hasAt = [&](qsizetype at, std::string_view mark) {
        return bytes.mid(at, std::ssize(mark)).toStdString() == mark;
    };
    using namespace std::string_view_literals;
    if (hasAt(0, "\x89PNG"))
        return "png";
    if (hasAt(0, "\xff\xd8\xff"))
        return "jpeg";
    if (hasAt(0, "GIF87a") || hasAt(0, "GIF89a"))
        return "gif";
    if (hasAt(0, "RIFF") && hasAt(8, "WEBP"))
        return "webp";
    if (hasAt(0, "BM") && hasAt(6, "\0\0\0\0"sv))
        return "bmp";
    if (hasAt(0, "II*\0"sv) || hasAt(0, "MM\0*"sv))
        return "tiff";
    if (hasAt(0, "\xff\x0a") || hasAt(3, "\x0cJXL "))
        return "jxl";
    if (hasAt(0, "\0"sv) && hasAt(4, "ftyp")) {
        const QByteArray brands = bytes.mid(8, 32);
        if (brands.contains("avif") || brands.contains("avis"))
            return "avif";
        if (brands.contains("hei") || brands.contains("mif1") || brands.contains("msf1"))
            return "heic";
    }
    if (hasAt(0, "\x1f\x8b"))
        return "svgz";
    return hasAt(0, "/* XPM */") ? "xpm" : "";
}

} // namespace

QByteArray imageFormatOf(const QByteArray& bytes) {
    if (QByteArray format = formatBySignature(bytes); !format.isEmpty())
        return format;
    static const QRegularExpression svg(R"(\A\s*+(<[?!][\s\S]*?)?<(\w++:)?svg\b)");
    static const QRegularExpression neverInText(R"([\x00-\x08\x0e-\x19])");
    const QString sample = decodeText(bytes.left(sampleBytes));
    if (sample.contains(svg))
        return "svg";
    // Qt's own guess takes some plain text for an image, such as a board under the title "P1".
    if (!sample.contains(neverInText))
        return {};
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    return QImageReader::imageFormat(&buffer);
}

QString imageNamePatterns() {
    QStringList patterns{"*.svg"};
    // An XBM is plain text, and a compressed SVG cannot be checked for the files that it names.
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        if (format != "xbm" && !format.startsWith("svg"))
            patterns << "*." + format;
    return patterns.join(' ');
}

} // namespace lightsout
