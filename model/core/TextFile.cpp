#include "model/core/TextFile.h"

#include "model/core/Error.h"

#include <QTextStream>

namespace netloupe {

QString textOfFile(const ByteSource& bytes, std::int64_t maxBytes)
{
    if (bytes.size() > maxBytes)
        fail(Tr::tr("The file has %1, but text of this kind is read up to %2."), bytesText(bytes.size()),
             bytesText(maxBytes));
    QString text = QTextStream(bytes.read(0, bytes.size())).readAll();
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

} // namespace netloupe
