#pragma once

#include "io/core/ByteCursor.h"

#include <tiffio.h>

namespace netloupe {

/// libtiff's handle, which prints nothing and reads through a ByteSource. For one thread.
class TiffFile {
public:
    /// At its first page. Throws Error.
    explicit TiffFile(const BytesPtr& bytes);
    ~TiffFile() { TIFFClose(m_tiff); }
    Q_DISABLE_COPY_MOVE(TiffFile)

    TIFF* handle() const { return m_tiff; }

    /// T must be the tag's own type.
    template <class T>
    T field(std::uint32_t tag, T otherwise = 0) const
    {
        TIFFGetField(m_tiff, tag, &otherwise);
        return otherwise;
    }

    /// Throws Error with the library's last message unless `succeeded`.
    void expect(bool succeeded) const;

private:
    ByteCursor m_cursor;
    QString m_message;
    TIFF* m_tiff = nullptr;
};

} // namespace netloupe
