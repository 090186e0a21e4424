#include "io/formats/image/Images.h"

#include "io/formats/image/PictureFile.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

void readImage(const ReadRequest& request, Document& document)
{
    PictureFile file = readPictureFile(request.bytes, document.path);
    Entry entry{.name = request.stem(), .key = request.stem(), .kind = "image", .tensor = file.pages[0]};
    if (file.pages.size() > 1) {
        const FeedPtr pages =
            feedOf(std::ssize(file.pages), [all = file.pages](std::int64_t page) { return all[page]; });
        if (std::ranges::any_of(file.pages, [&](const Tensor& page) {
                return page.type != entry.tensor.type || page.shape != entry.tensor.shape;
            })) {
            entry.feed = pages;
            file.warnings << formatted(Tr::tr("Its %1 pages differ in size or type, so they are a feed."),
                                       pages->count());
        }
        entry.tensor = stacked(pages);
    }
    document.entries = {sharedEntry(std::move(entry))};
    if (file.indices.hasValues()) {
        const QString key = request.stem() == "indices" ? "palette_indices" : "indices";
        document.entries.push_back(
            sharedEntry({.name = key, .key = key, .kind = "palette indices", .tensor = file.indices}));
        file.warnings << formatted(
            Tr::tr("It has a palette, and its colours are read. If it is a mask, its indices are %1:%2."),
            request.fileName, key);
    }
    for (const QString& warning : file.warnings)
        document.problems.push_back({Problem::Severity::Warning, warning});
}

} // namespace

const FileFormat& imageFormat()
{
    static const FileFormat registered{
        .format = {.name = "image",
                   .description = QT_TRANSLATE_NOOP("Tr", "Image"),
                   .extensions = {"png", "jpg", "jpeg", "jpe", "jfif", "bmp", "gif", "tif", "tiff", "webp",
                                  "pbm", "pgm", "ppm", "pnm"},
                   .traits = Format::Pictures},
        .probe =
            [](const ReadRequest& request) {
                return isPictureFile(*request.bytes) ? Match::Sure : Match::None;
            },
        .read = readImage,
    };
    return registered;
}

} // namespace netloupe
