#include "io/Registry.h"

namespace netloupe {
namespace {

template <class Test>
const FileFormat* firstFormatThat(const Test& test)
{
    const auto found =
        std::ranges::find_if(allFormats(), [&](const FileFormat* each) { return test(each->format); });
    return found == allFormats().end() ? nullptr : *found;
}

} // namespace

const FileFormat* formatOfExtension(const QString& fileName)
{
    const auto endsIt = [name = fileName.toLower()](const QString& extension) {
        return name.endsWith('.' + extension);
    };
    return firstFormatThat(
        [&](const Format& format) { return std::ranges::any_of(format.extensions, endsIt); });
}

const FileFormat* fileFormatOf(const Document& document)
{
    return firstFormatThat([&](const Format& format) { return &format == document.format; });
}

std::pair<const FileFormat*, QString> folderFormatOf(const QString& path)
{
    const FileFormat* format = nullptr;
    FolderMatch best;
    for (const FileFormat* each : allFormats()) {
        if (const FolderMatch found = each->probeFolder ? each->probeFolder(path) : FolderMatch();
            found.match > best.match) {
            format = each;
            best = found;
        }
    }
    return {format, best.root};
}

const Format& formatNamed(const QString& name)
{
    const FileFormat* found = firstFormatThat([&](const Format& format) { return format.name == name; });
    return found ? found->format : noFormat();
}

const Format& usualTensorFormat()
{
    return formatNamed("npz");
}

std::vector<const Format*> knownFormats()
{
    std::vector<const Format*> formats;
    for (const FileFormat* each : allFormats())
        formats.push_back(&each->format);
    return formats;
}

} // namespace netloupe
