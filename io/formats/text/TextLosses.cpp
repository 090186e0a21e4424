#include "io/core/FileBytes.h"
#include "io/formats/text/TextFormats.h"
#include "model/core/Text.h"
#include "model/core/TextFile.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

bool holdsMoreThanNumbers(const ByteSource& table)
{
    static const QRegularExpression partsOfNumbers(R"(nan|inf(inity)?|(?<=[\d.])e(?=[-+]?\d))",
                                                   QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other(R"([\p{L}#])");
    for (TextPieces pieces(table, table.size()); !pieces.atEnd();) {
        if (pieces.next().remove(partsOfNumbers).contains(other))
            return true;
    }
    return false;
}

/// Apart from white space around them.
bool areAlikeTexts(const ByteSource& a, const ByteSource& b)
{
    const auto pieceOf = [](const ByteSource& text, std::int64_t at) {
        return at < text.size() ? text.read(at, std::min(TextPieces::usualBytes, text.size() - at))
                                : QByteArray();
    };
    for (std::int64_t at = 0; at < std::max(a.size(), b.size()); at += TextPieces::usualBytes) {
        if (pieceOf(a, at).trimmed() != pieceOf(b, at).trimmed())
            return false;
    }
    return true;
}

/// Whether saving the table as it was read would give its own text.
bool isWrittenOurWay(const SaveRequest& request)
{
    const ScratchFolder folder;
    OutputFile file(folder.filePath("table"));
    writeOnlyTensor({request.original, request.original, request.changes}, file);
    file.commit();
    return areAlikeTexts(*openFile(file.target()), *request.oldBytes);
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
