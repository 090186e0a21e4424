#include "io/formats/image/worker/TiffFile.h"

#include "io/formats/image/Pages.h"

namespace netloupe {

TiffFile::TiffFile(const BytesPtr& bytes) : m_cursor{bytes}
{
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(TIFFOpenOptionsAlloc(),
                                                                               TIFFOpenOptionsFree);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), 4 * maxImagePixels);
    TIFFOpenOptionsSetErrorHandlerExtR(
        options.get(),
        [](TIFF*, void* message, const char*, const char* pattern, va_list arguments) {
            *static_cast<QString*>(message) = QString::vasprintf(pattern, arguments);
            return 1;
        },
        &m_message);
    TIFFOpenOptionsSetWarningHandlerExtR(
        options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    m_tiff = TIFFClientOpenExt(
        "TIFF", "rm", &m_cursor,
        [](thandle_t cursor, void* out, tmsize_t count) -> tmsize_t {
            return ByteCursor::at(cursor).read(out, count);
        },
        [](thandle_t, void*, tmsize_t) -> tmsize_t { return -1; },
        [](thandle_t cursor, toff_t offset, int from) {
            return toff_t(ByteCursor::at(cursor).seek(std::int64_t(offset), from));
        },
        [](thandle_t) { return 0; },
        [](thandle_t cursor) { return toff_t(ByteCursor::at(cursor).bytes->size()); }, nullptr, nullptr,
        options.get());
    expect(m_tiff != nullptr);
}

void TiffFile::expect(bool succeeded) const
{
    if (succeeded)
        return;
    if (!m_cursor.failure.isEmpty())
        throw Error(m_cursor.failure);
    if (m_message.isEmpty())
        failAsDamagedImage();
    fail(Tr::tr("The image is damaged, cut short or of a kind that cannot be read: %1"), m_message);
}

} // namespace netloupe
