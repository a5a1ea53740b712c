#include "ui/export/exports.h"

#include "ui/export/handout.h"
#include "ui/export/web_page.h"
#include "ui/export/worksheets.h"

namespace lightsout {

const Export* exportFor(const QString& ending) {
    using Options = const ExportOptions&;
    static const std::vector<Export> exports{
        {"png", false, false,
         [](const SolvedPack& pack, Options options) {
             return pngOf(imageOf(sceneOf(pack.puzzles[0], options.subject)));
         }},
        {"svg", false, false,
         [](const SolvedPack& pack, Options options) {
             return svgOf(sceneOf(pack.puzzles[0], options.subject), titleOf(pack));
         }},
        {"pdf", true, true,
         [](const SolvedPack& pack, Options options) {
             return Sheet::pdf(titleOf(pack), options.paper, pagesOf(pack, options));
         }},
        {"html", true, true, [](const SolvedPack& pack, Options) { return webPageOf(pack); }}};
    const auto found = std::ranges::find(exports, ending, &Export::ending);
    return found == exports.end() ? nullptr : &*found;
}

Sheet::Content pagesOf(const SolvedPack& pack, const ExportOptions& options) {
    return [&pack, options](Sheet& sheet) {
        options.perPage ? printWorksheets(sheet, pack, {*options.perPage, options.hasKey})
                        : printHandout(sheet, pack.puzzles[0], options.hasKey);
    };
}

} // namespace lightsout
