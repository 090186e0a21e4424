#include "io/formats/image/PictureFile.h"

#include "io/core/StoredTensor.h"
#include "io/formats/image/ImageCalls.h"
#include "io/formats/image/Netpbm.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

const Worker& imageWorker()
{
    static const Worker worker{[] {
        return Tr::tr("The image is damaged in a way that crashes or stalls its decoder. Write or copy the "
                      "file again.");
    }};
    return worker;
}

PicturePages describeInWorker(const BytesPtr& bytes, const ImageHeader& header)
{
    const auto damage = std::make_shared<DamageRecord>();
    PicturePages pages = imageWorker().call(DescribePicture{damage->lend(bytes), header});
    expectWellFormed(!pages.pages.empty());
    const auto addDecoder = [&](Page& page, std::int64_t index) {
        page.decode = [=, type = page.type, shape = page.shape] {
            Array pixels = Array::zeros(type, shape);
            std::span out(pixels.bytes);
            damage->guard(QByteArray::number(qint64(index)),
                          [&] { imageWorker().call(DecodePage{damage->lend(bytes), header, index}, out); });
            return pixels;
        };
    };
    for (std::int64_t index = 0; index < std::ssize(pages.pages); ++index)
        addDecoder(pages.pages[index], index);
    if (pages.indices)
        addDecoder(*pages.indices, DecodePage::indices);
    return pages;
}

Tensor tensorOfPage(const Page& page, const QString& name)
{
    return {page.type, page.shape, {}, decodedSource([name, decode = page.decode] {
                return within(name, decode);
            })};
}

} // namespace

bool isPictureFile(const ByteSource& bytes)
{
    return !imageCodecOf(bytes).isEmpty();
}

PictureFile readPictureFile(const BytesPtr& bytes, const QString& name)
{
    const QByteArray codec = imageCodecOf(*bytes);
    if (codec.isEmpty())
        fail(Tr::tr("This is not a PNG, JPEG, BMP, GIF, TIFF, WebP or PNM image."));
    const ImageHeader header = codec == "tiff" ? ImageHeader{codec} : imageHeaderOf(*bytes);
    const PicturePages found =
        header.netpbm.channels > 0 ? readNetpbm(bytes, header.netpbm) : describeInWorker(bytes, header);
    PictureFile file{{}, found.indices ? tensorOfPage(*found.indices, name) : Tensor(), found.warnings};
    for (const Page& page : found.pages)
        file.pages.push_back(tensorOfPage(page, name));
    return file;
}

} // namespace netloupe
