#include "ui/intake/svg_image.h"

#include "core/board/limits.h"
#include "ui/intake/image_formats.h"
#include "ui/words/wording.h"

#include <QBuffer>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <cmath>
#include <map>
#include <set>

namespace lightsout {
namespace {

constexpr int deepestEmbedding = 3;
constexpr std::size_t deepestElement = 512;
constexpr int mostClips = 1'000;

/// SVG elements that Qt 6.4 ignores. They do no harm until something refers to them.
const QStringList undrawnKinds{"clipPath", "mask", "filter", "pattern", "marker", "symbol"};

Error beyondQt(const QString& feature) {
    return Error(Fault::SvgBeyondQt, feature.toStdString());
}

Error damagedSvg(const QString& reason) {
    return Error(Fault::BadImage, reason.toStdString());
}

QByteArray bytesOfDataUri(const QString& uri) {
    const QByteArray content = QByteArray::fromPercentEncoding(uri.section(',', 1).toUtf8());
    return uri.section(',', 0, 0).endsWith(";base64") ? QByteArray::fromBase64(content) : content;
}

struct SvgTag {
    QString name;
    std::map<QString, QString> attributes{};

    QString operator[](const QString& key) const {
        const auto found = attributes.find(key);
        return found == attributes.end() ? QString() : found->second;
    }
    QString opening() const {
        QString text = '<' + name;
        for (const auto& [key, value] : attributes)
            text += ' ' + key + "=\"" + value.toHtmlEscaped() + '"';
        return text + '>';
    }
};

/// Writes an SVG out again, so that Qt sees nothing but what was checked: no instruction, no
/// entity, and no image but a PNG that was made here.
class SvgCopier {
public:
    SvgCopier(int embedding, long long& pixelsLeft)
        : embedding_(embedding), pixelsLeft_(pixelsLeft) {}

    Result<LoadedImage> draw(const QByteArray& bytes, int longestSide) {
        QXmlStreamReader xml(bytes);
        xml.setNamespaceProcessing(false);
        while (!xml.atEnd())
            if (auto error = copyNext(xml))
                return *error;
        if (xml.hasError())
            return damagedSvg(Text::tr("its XML breaks on line %1").arg(xml.lineNumber()));
        if (auto error = checkReferences())
            return *error;
        QSvgRenderer svg(copy_.toUtf8());
        if (!svg.isValid())
            return Error(Fault::UnknownImageFormat);
        return LoadedImage{renderSvg(svg, std::min(longestSide, limits::pictureSide)),
                           svg.defaultSize()};
    }

private:
    struct Open {
        SvgTag tag;
        QString transform; // all transforms from the root down
        bool reusable;     // the element may be drawn elsewhere, under another transform
        QString* output;   // the copy, or the content of something undrawn
        QString css{};
    };
    struct Undrawn {
        SvgTag tag;
        QString content{};
    };
    struct Reference {
        QString id;
        std::optional<QString> transform; // the referring element's transform, if known
        bool operator<(const Reference& other) const {
            return std::tie(id, transform) < std::tie(other.id, other.transform);
        }
    };

    std::optional<Error> copyNext(QXmlStreamReader& xml) {
        switch (xml.readNext()) {
        case QXmlStreamReader::StartElement:
            return begin(xml);
        case QXmlStreamReader::EndElement:
            return end();
        case QXmlStreamReader::Characters:
            if (!open_.empty()) {
                *open_.back().output += xml.text().toString().toHtmlEscaped();
                if (open_.back().tag.name == "style")
                    open_.back().css += xml.text();
            }
            return std::nullopt;
        case QXmlStreamReader::ProcessingInstruction:
            if (xml.processingInstructionTarget() == u"xml-stylesheet")
                return Error(Fault::SvgNamesFile,
                             xml.processingInstructionData().toString().toStdString());
            return std::nullopt;
        case QXmlStreamReader::DTD:
            for (const QXmlStreamEntityDeclaration& entity : xml.entityDeclarations())
                if (!entity.systemId().isEmpty())
                    return Error(Fault::SvgNamesFile, entity.systemId().toString().toStdString());
            return std::nullopt;
        default:
            return std::nullopt;
        }
    }

    std::optional<Error> begin(QXmlStreamReader& xml) {
        if (open_.size() > deepestElement)
            return Error(Fault::TooDeep, deepestElement);
        SvgTag tag{xml.qualifiedName().toString().section(':', -1)};
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            // Qt knows a link by this spelling alone.
            const QString key = attribute.qualifiedName().toString();
            tag.attributes[key.section(':', -1) == "href" ? "xlink:href" : key] =
                attribute.value().trimmed().toString();
        }
        if (open_.empty()) {
            root_ = tag;
            canvas_ = QSvgRenderer(alone({})).viewBoxF();
            open_.push_back({tag, {}, false, &copy_});
        } else if (tag.name == "foreignObject" && open_.back().tag.name == "switch") {
            xml.skipCurrentElement(); // the switch's fallback follows
            return std::nullopt;
        } else if (tag.name == "svg" || tag.name == "foreignObject" || tag.name == "textPath") {
            return beyondQt(tag.name == "svg" ? Text::tr("svg within svg") : tag.name);
        } else {
            resolvePercentages(tag);
            const Open& parent = open_.back();
            Open element{tag, parent.transform + tag["transform"],
                         parent.reusable || tag.name == "defs", parent.output};
            if (undrawnKinds.contains(tag.name)) {
                element.output = &(undrawn_[tag["id"]] = {tag}).content;
                element.tag.name = "g";
                element.tag.attributes = {{"transform", tag["transform"]}};
            }
            open_.push_back(std::move(element));
        }
        Open& element = open_.back();
        if (auto error = checkAttributes(element))
            return error;
        *element.output += element.tag.opening();
        return std::nullopt;
    }

    std::optional<Error> end() {
        const Open element = std::move(open_.back());
        open_.pop_back();
        *element.output += "</" + element.tag.name + '>';
        return checkStyle(element.css, std::nullopt);
    }

    /// Qt takes a shape's "100%" for 100 units.
    void resolvePercentages(SvgTag& tag) const {
        static const QRegularExpression across("^([cr]?x[12]?|width)$");
        static const QRegularExpression down("^([cr]?y[12]?|height)$");
        if (tag.name.endsWith("Gradient"))
            return;
        for (auto& [key, value] : tag.attributes) {
            if (!value.endsWith('%') || !(key == "r" || key.contains(across) || key.contains(down)))
                continue;
            const double diagonal = std::hypot(canvas_.width(), canvas_.height()) / std::sqrt(2);
            const double whole = key == "r"             ? diagonal
                                 : key.contains(across) ? canvas_.width()
                                                        : canvas_.height();
            if (whole > 0)
                value = QString::number(value.chopped(1).toDouble() * whole / 100);
        }
    }

    std::optional<Error> checkAttributes(Open& element) {
        SvgTag& tag = element.tag;
        const auto transform = element.reusable ? std::nullopt : std::optional(element.transform);
        for (const auto& [key, value] : tag.attributes)
            if (!key.contains(':') && key != "transform" && key != "d")
                if (auto error = checkStyle(key + ':' + value, transform))
                    return error;
        const QString link = tag["xlink:href"];
        if (link.isEmpty() || tag.name == "a")
            return std::nullopt;
        if (tag.name == "image" && link.startsWith("data:"))
            return redrawImage(tag);
        if (tag.name == "image" || !link.startsWith('#'))
            return Error(Fault::SvgNamesFile, link.toStdString());
        references_.insert({link.sliced(1), std::nullopt});
        return std::nullopt;
    }

    std::optional<Error> checkStyle(const QString& css, const std::optional<QString>& transform) {
        static const QRegularExpression address(
            R"((?:url\(|@import\s*+(?!url))\s*+["']?([^"')\s]*+))");
        static const QRegularExpression ignored(
            R"((?<![\w-])(clip-path|mask|filter|transform|mix-blend-mode)\s*+:\s*+)"
            R"((?!none|normal|url\(|[;}]|$))");
        if (const QRegularExpressionMatch property = ignored.match(css); property.hasMatch())
            return beyondQt(property.captured(1));
        for (const QRegularExpressionMatch& match : address.globalMatch(css)) {
            const QString name = match.captured(1);
            if (name.startsWith('#'))
                references_.insert({name.sliced(1), transform});
            else if (!name.startsWith("data:"))
                return Error(Fault::SvgNamesFile, name.toStdString());
        }
        return std::nullopt;
    }

    std::optional<Error> redrawImage(SvgTag& tag) {
        const QByteArray bytes = bytesOfDataUri(tag["xlink:href"]);
        if (embedding_ == deepestEmbedding)
            return beyondQt(Text::tr("image within image"));
        const Result<LoadedImage> loaded =
            imageFormatOf(bytes) == "svg"
                ? SvgCopier(embedding_ + 1, pixelsLeft_).draw(bytes, limits::pictureSide)
                : decodeImage(bytes, limits::pictureSide);
        if (!loaded)
            return loaded.error();
        pixelsLeft_ -= 1LL * loaded->image.width() * loaded->image.height();
        if (pixelsLeft_ < 0)
            return damagedSvg(Text::tr("the images within it have too many pixels"));
        if (tag["width"].isEmpty() || tag["height"].isEmpty())
            return beyondQt(Text::tr("image without width and height"));
        if (auto error = keepProportions(tag, loaded->image.size()))
            return error;
        QBuffer png;
        loaded->image.save(&png, "png");
        tag.attributes["xlink:href"] = "data:image/png;base64," + png.data().toBase64();
        return std::nullopt;
    }

    /// Qt stretches an image over its frame, where by default it is fitted in the middle.
    static std::optional<Error> keepProportions(SvgTag& tag, QSizeF image) {
        const QRectF frame(tag["x"].toDouble(), tag["y"].toDouble(), tag["width"].toDouble(),
                           tag["height"].toDouble());
        const QString fit = tag["preserveAspectRatio"];
        if (frame.isEmpty() || fit == "none")
            return std::nullopt;
        QRectF fitted({}, image.scaled(frame.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(frame.center());
        const bool fillsFrame =
            fitted.width() > 0.99 * frame.width() && fitted.height() > 0.99 * frame.height();
        if (fillsFrame)
            return std::nullopt;
        if (!fit.isEmpty() && fit != "xMidYMid" && fit != "xMidYMid meet")
            return beyondQt("preserveAspectRatio");
        tag.attributes["x"] = QString::number(fitted.x());
        tag.attributes["y"] = QString::number(fitted.y());
        tag.attributes["width"] = QString::number(fitted.width());
        tag.attributes["height"] = QString::number(fitted.height());
        return std::nullopt;
    }

    std::optional<Error> checkReferences() const {
        int clips = 0;
        for (const auto& [id, transform] : references_) {
            const auto found = undrawn_.find(id);
            if (found == undrawn_.end())
                continue;
            const auto& [tag, content] = found->second;
            // Drawing programs often clip a picture to its own frame, which changes nothing.
            const bool harmless = tag.name == "clipPath" && transform && ++clips <= mostClips &&
                                  tag["clipPathUnits"] != "objectBoundingBox" &&
                                  coversCanvas(content, *transform);
            if (!harmless)
                return beyondQt(tag.name);
        }
        return std::nullopt;
    }

    bool coversCanvas(const QString& shapes, const QString& transform) const {
        const SvgTag group{"g", {{"transform", transform}, {"fill", "black"}}};
        QSvgRenderer svg(alone(group.opening() + shapes + "</g>"));
        if (!svg.isValid() || svg.viewBoxF() != canvas_)
            return false;
        const Pixels pixels = pixelsOf(renderSvg(svg, 128));
        return std::ranges::all_of(pixels.argb, [](QRgb pixel) { return qAlpha(pixel) > 127; });
    }

    /// Wraps content in an SVG document of its own, with the same canvas.
    QByteArray alone(const QString& content) const {
        return (root_.opening() + content + "</svg>").toUtf8();
    }

    int embedding_;
    long long& pixelsLeft_;
    SvgTag root_;
    QRectF canvas_;
    QString copy_;
    std::vector<Open> open_;
    std::map<QString, Undrawn> undrawn_;
    std::set<Reference> references_;
};

} // namespace

Result<LoadedImage> decodeSvg(const QByteArray& bytes, int longestSide) {
    long long pixelsLeft = limits::imagePixels;
    return SvgCopier(0, pixelsLeft).draw(bytes, longestSide);
}

QImage renderSvg(QSvgRenderer& svg, int longestSide) {
    QImage image(
        svg.defaultSize().scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
        QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.render(&painter);
    return image;
}

} // namespace lightsout
