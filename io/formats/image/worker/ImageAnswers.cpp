#include "io/formats/image/worker/ImageAnswers.h"

#include "io/formats/image/ImageCalls.h"
#include "io/formats/image/worker/QtPicture.h"
#include "io/formats/image/worker/Tiff.h"

namespace netloupe {
namespace {

const PicturePages& pagesOf(const LentFile& file, const ImageHeader& header)
{
    static RecentFiles<PicturePages> recent;
    return recent.at(file, [&] {
        return std::make_unique<PicturePages>(header.codec == "tiff" ? readTiff(file.bytes)
                                                                     : readWithQt(file.bytes, header));
    });
}

DescribePicture::Reply describePicture(const DescribePicture& call, const Progress&)
{
    return pagesOf(call.file, call.header);
}

DecodePage::Reply decodePage(const DecodePage& call, const Progress&)
{
    const PicturePages& file = pagesOf(call.file, call.header);
    const Page& page = call.page == DecodePage::indices ? file.indices.value() : file.pages.at(call.page);
    expectWork(8.0 * double(elementCount(page.shape)));
    return page.decode().bytes;
}

DecodeReducedJpeg::Reply decodeReducedJpeg(const DecodeReducedJpeg& call, const Progress&)
{
    return readScaledJpeg(call.file.bytes, call.shape).bytes;
}

} // namespace

void addImageCalls(WorkerCalls& calls)
{
    calls.add(describePicture);
    calls.add(decodePage);
    calls.add(decodeReducedJpeg);
}

} // namespace netloupe
