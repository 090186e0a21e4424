#include "tests/io/Files.h"

#include "io/codec/zip/ZipWriter.h"
#include "io/formats/tflite/Schemas.h"

#include <flatbuffers/idl.h>

#include <numeric>

namespace netloupe::test {

QString fixture(const QString& name)
{
    return projectFile("tests/io/fixtures/" + name);
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Scratch::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(content) != content.size())
        fail("Cannot write %1", name);
    return path(name);
}

QString Scratch::refusal(const QString& name, const QByteArray& content) const
{
    return errorOf([&] { open(name, content); });
}

EntryPtr entryOf(const DocumentPtr& document, const QString& key)
{
    EntryPtr entry = findEntry(*document, key);
    if (!entry)
        fail("No entry %1", key);
    return entry;
}

Numbers valuesOf(const DocumentPtr& document, const QString& key)
{
    return numbersOf(entryOf(document, key)->tensor);
}

QString describe(const Tensor& tensor)
{
    const Array values = tensor.read();
    QString text = typeAndShapeText(tensor);
    for (std::int64_t i = 0; i < tensor.count(); ++i)
        text += ' ' + (tensor.type == ElementType::String ? QString::fromUtf8(values.strings[i])
                                                          : values.textAt(i));
    return text;
}

QString describe(const DocumentPtr& document, const QString& key)
{
    return describe(entryOf(document, key)->tensor);
}

QString attributeOf(const Attributes& attributes, const char* name)
{
    const Attribute* attribute = findAttribute(attributes, QLatin1String(name));
    return attribute ? attributeText(attribute->value) : QStringLiteral("none");
}

QString problemsOf(const DocumentPtr& document)
{
    QStringList lines;
    for (const Problem& problem : document->problems)
        lines << (problem.severity == Problem::Severity::Error ? "error: " : "warning: ") + problem.message;
    return lines.join('\n');
}

Numbers ramp(int count)
{
    Numbers numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

QByteArray flatBufferFromJson(const std::string& schema, const QByteArray& json)
{
    flatbuffers::Parser parser;
    if (!parser.Parse(schema.c_str()) || !parser.Parse(json.constData()))
        throw std::logic_error(parser.error_);
    return {reinterpret_cast<const char*>(parser.builder_.GetBufferPointer()),
            qsizetype(parser.builder_.GetSize())};
}

QByteArray modelFromJson(const QByteArray& json, Flavour format)
{
    return flatBufferFromJson(schemaTextOf(format), json);
}

QByteArray metadataFromJson(const QByteArray& json)
{
    return flatBufferFromJson(contentOf(projectFile("io/formats/tflite/metadata.fbs")).toStdString(), json);
}

QByteArray jsonBytes(const QByteArray& bytes)
{
    QByteArrayList numbers;
    for (const char byte : bytes)
        numbers << QByteArray::number(std::uint8_t(byte));
    return '[' + numbers.join(',') + ']';
}

QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files)
{
    const Scratch scratch;
    OutputFile file(scratch.path("made.zip"));
    ZipWriter archive(file);
    for (const auto& member : files)
        archive.add(member.first, [&](const ZipWriter::Sink& sink) { sink(member.second); });
    archive.finish();
    file.commit();
    return contentOf(scratch.path("made.zip"));
}

} // namespace netloupe::test
