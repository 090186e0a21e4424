#include "io/formats/text/TextFormats.h"

#include "io/core/ListEditor.h"
#include "io/core/OutputFile.h"
#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/input/TensorSpec.h"
#include "model/table/CsvCell.h"
#include "model/table/Table.h"
#include "model/table/TableCells.h"
#include "model/tensor/Elements.h"

namespace netloupe {
namespace {

bool isCommentLine(QStringView line)
{
    return line.trimmed().isEmpty() || line.trimmed().startsWith('#');
}

QString firstContentLine(const QString& text)
{
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        if (!isCommentLine(line))
            return line.trimmed().toString();
    }
    return {};
}

/// Whether the line ends in an element type, as a spec does and a row of numbers does not.
bool looksLikeSpec(const QString& line)
{
    const QString last = line.section(',', -1).trimmed();
    return parseElementType(last) ||
           parseElementType(last.section('x', -1, -1, QString::SectionCaseInsensitiveSeps).trimmed());
}

void readValues(QStringView line, Array& values)
{
    const std::int64_t size = elementSize(values.type);
    for (qsizetype start = 0; start < line.size();) {
        qsizetype end = start;
        while (end < line.size() && !line[end].isSpace())
            ++end;
        if (end > start) {
            values.bytes.resize(values.bytes.size() + size);
            parseElement(values.type, line.sliced(start, end - start),
                         &values.bytes[values.bytes.size() - size]);
        }
        start = end + 1;
    }
}

void readTextTensor(const ReadRequest& request, Document& document)
{
    if (request.fileName.endsWith(".txt", Qt::CaseInsensitive) &&
        !looksLikeSpec(firstContentLine(TextPieces(*request.bytes, Table::maxFileBytes).next())))
        return readTable(request, document);
    const QString text = textOfFile(*request.bytes, maxTextTensorBytes);
    std::optional<TensorSpec> spec;
    Array values;
    std::int64_t lineNumber = 0;
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        if (++lineNumber % 1024 == 0)
            request.progress.report(line.data() - text.data(), text.size());
        if (isCommentLine(line))
            continue;
        within(formatted(Tr::tr("Line %1"), lineNumber), [&] {
            if (spec)
                return readValues(line, values);
            spec = parseSpec(line.trimmed().toString());
            values.type = spec->type.value_or(ElementType::Unknown);
            if (!isNumeric(values.type))
                fail(Tr::tr("A text tensor starts with its shape and a numeric type, such as 2,3,f32."));
        });
    }
    if (!spec)
        fail(Tr::tr("The file is empty."));
    Symbols symbols;
    values.shape = shapeForCount(*spec, std::ssize(values.bytes) / elementSize(values.type), symbols);
    for (const QString& warning : spec->warnings)
        document.problems.push_back({Problem::Severity::Warning, warning});
    document.entries = {tensorEntry(request.stem(), Tensor::fromArray(std::move(values)))};
}

/// tract's spelling where it has one.
QString specTypeName(ElementType type)
{
    return toText(type).replace("float", "f").replace("uint", "u").replace("int", "i");
}

bool isPlainNumber(ElementType type)
{
    return isNumeric(type) && kindOf(type) != TypeKind::Complex && unpackedType(type) == type &&
           (kindOf(type) != TypeKind::Float || elementSize(type) > 1);
}

/// A row of the last axis on each line; a vector is a column.
void writeRows(WriteRequest& request, char separator)
{
    const Tensor& tensor = request.entries[0]->tensor;
    const std::int64_t size = elementSize(tensor.type);
    const std::int64_t columns = tensor.shape.size() > 1 ? tensor.shape.back() : 1;
    std::int64_t done = 0;
    forEachChunk(tensor, request.progress, [&](QByteArrayView chunk) {
        QByteArray text;
        for (std::int64_t at = 0; at < chunk.size(); at += size) {
            text +=
                elementText(tensor.type, reinterpret_cast<const std::byte*>(chunk.data() + at)).toLatin1();
            text += ++done % columns == 0 ? '\n' : separator;
        }
        request.file.write(text);
    });
}

void writeTextTensor(WriteRequest& request)
{
    const Tensor& tensor = request.entries[0]->tensor;
    QStringList spec;
    for (const std::int64_t size : tensor.shape)
        spec << toText(size);
    spec << specTypeName(tensor.type);
    request.file.write(spec.join(',').toUtf8() + '\n');
    writeRows(request, ' ');
}

template <char separator>
void writeTable(WriteRequest& request)
{
    if (const Shape& shape = request.entries[0]->tensor.shape; shape.size() > 2)
        request.warnings << formatted(
            Tr::tr("A table has two axes, so the shape %1 is written as rows of %2."), shape, shape.back());
    const Entry& entry = *request.entries[0];
    if (QStringList titles = columnTitlesOf(entry); !titles.isEmpty()) {
        std::ranges::transform(titles, titles.begin(), csvCell);
        request.file.write(titles.join(separator).toUtf8() + '\n');
        request.keptAttributes << entry.key + '/' + columnsAttribute;
    }
    writeRows(request, separator);
}

FileFormat textFormat(Format format, decltype(FileFormat::read) read, decltype(FileFormat::write) write)
{
    format.traits |= Format::Editable;
    format.holds = isPlainNumber;
    format.editor = makeEditor<ListEditor>;
    return {.format = std::move(format),
            .read = read,
            .write = write,
            .losses = losingEntries<textLosses>,
            .save = savingEntries<>};
}

} // namespace

QStringList columnTitlesOf(const Entry& entry)
{
    const Shape& shape = entry.tensor.shape;
    const QStringList titles = fieldOf<QString>(entry.attributes, columnsAttribute).split(", ");
    // A line of nothing but numbers would be read back as a row.
    const bool isAllNumbers = std::ranges::all_of(
        titles, [](const QString& title) { return title.isEmpty() || isNumberCell(title); });
    return !isAllNumbers && titles.size() == (shape.size() > 1 ? shape.back() : 1) ? titles : QStringList();
}

const FileFormat& textTensorFormat()
{
    static const FileFormat registered = textFormat(
        {"text", QT_TRANSLATE_NOOP("Tr", "Text tensor"), {"txt", "input"}}, readTextTensor, writeTextTensor);
    return registered;
}

const FileFormat& csvFormat()
{
    static const FileFormat registered = textFormat(
        {"csv", QT_TRANSLATE_NOOP("Tr", "CSV table"), {"csv"}, Format::Table}, readTable, writeTable<','>);
    return registered;
}

const FileFormat& tsvFormat()
{
    static const FileFormat registered = textFormat(
        {"tsv", QT_TRANSLATE_NOOP("Tr", "TSV table"), {"tsv"}, Format::Table}, readTable, writeTable<'\t'>);
    return registered;
}

} // namespace netloupe
