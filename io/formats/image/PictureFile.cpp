#include "io/formats/image/PictureFile.h"

#include "io/core/StoredTensor.h"
#include "io/formats/image/ImageCalls.h"
#include "io/formats/image/Netpbm.h"
#include "model/core/Error.h"
#include "model/tensor/ReducibleSource.h"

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

class JpegSource final : public ReducibleSource {
public:
    JpegSource(Tensor whole, BytesPtr bytes, QString name)
        : m_whole(std::move(whole)), m_bytes(std::move(bytes)), m_name(std::move(name))
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_whole.source->read(first, count, out);
    }

    Array readReduced(int divisor) const override
    {
        const Shape& shape = m_whole.shape;
        Array pixels = Array::zeros(m_whole.type, {shape[0] / divisor, shape[1] / divisor, shape[2]});
        std::span out(pixels.bytes);
        within(m_name, [&] {
            m_damage.guard("0", [&] {
                imageWorker().call(DecodeReducedJpeg{m_damage.lend(m_bytes), pixels.shape}, out);
            });
        });
        return pixels;
    }

private:
    Tensor m_whole;
    BytesPtr m_bytes;
    QString m_name;
    mutable DamageRecord m_damage;
};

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
    if (codec == "jpeg")
        file.pages[0].source = std::make_shared<JpegSource>(file.pages[0], bytes, name);
    return file;
}

} // namespace netloupe
