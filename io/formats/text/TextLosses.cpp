#include "io/core/FileBytes.h"
#include "io/formats/text/TextFormats.h"
#include "model/core/Text.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

bool holdsMoreThanNumbers(const ByteSource& table)
{
    const QString text = QString::fromUtf8(table.read(0, table.size()));
    return QString(text)
        .remove(QRegularExpression(R"(nan|inf(inity)?|(?<=[\d.])e(?=[-+]?\d))",
                                   QRegularExpression::CaseInsensitiveOption))
        .contains(QRegularExpression(R"([\p{L}#])"));
}

/// Whether saving the table as it was read would give its own text.
bool isWrittenOurWay(const SaveRequest& request)
{
    const ScratchFolder folder;
    OutputFile file(folder.filePath("table"));
    writeOnlyTensor({request.original, request.original, request.changes}, file);
    file.commit();
    const BytesPtr ours = openFile(file.target());
    return ours->read(0, ours->size()).trimmed() ==
           request.oldBytes->read(0, request.oldBytes->size()).trimmed();
}

} // namespace

QStringList textLosses(const SaveRequest& request)
{
    const bool isTable = request.document.format->is(Format::Table);
    const Shape& shape = request.document.entries.at(0)->tensor.shape;
    QStringList losses;
    const bool isRewritten = request.oldBytes && !isWrittenOurWay(request);
    if (isTable && request.oldBytes &&
        (!request.original.problems.empty() || (isRewritten && holdsMoreThanNumbers(*request.oldBytes)) ||
         columnTitlesOf(*request.document.entries[0]) != columnTitlesOf(*request.original.entries[0])))
        losses << Tr::tr("the table's titles, comments and columns of text");
    else if (isRewritten)
        losses << Tr::tr("the file's own separators, line ends or way of writing numbers");
    if (isTable && (shape.empty() || shape.size() > 2))
        losses << formatted(Tr::tr("the shape %1, since a table has only rows and columns"), shape);
    return losses;
}

} // namespace netloupe
