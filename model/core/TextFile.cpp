#include "model/core/TextFile.h"

#include "model/core/Error.h"

#include <QStringDecoder>

namespace netloupe {

QString textOfFile(const ByteSource& bytes, std::int64_t maxBytes)
{
    if (bytes.size() > maxBytes)
        fail(Tr::tr("The file has %1, but text of this kind is read up to %2. Divide it, or save its numbers "
                    "as npy."),
             bytesText(bytes.size()), bytesText(maxBytes));
    const QByteArray data = bytes.read(0, bytes.size());
    const QByteArray start = data.left(2).replace('\0', "");
    const auto encoding = QStringConverter::encodingForData(data, start.size() == 1 ? uchar(start[0]) : 0);
    QString text = QStringDecoder(encoding.value_or(QStringConverter::Utf8))(data);
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

} // namespace netloupe
