#pragma once

#include "io/Formats.h"
#include "io/formats/tflite/Schemas.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace netloupe::test {

using Numbers = std::vector<double>;

/// A file that make_fixtures.py wrote.
QString fixture(const QString& name);
QByteArray contentOf(const QString& path);

/// A temporary folder to write files into.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Makes the folders on the way, and returns the path.
    QString write(const QString& name, const QByteArray& content) const;
    DocumentPtr open(const QString& name, const QByteArray& content) const
    {
        return openDocument(write(name, content));
    }
    QString refusal(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

/// Throws Error if the document has no such key.
EntryPtr entryOf(const DocumentPtr& document, const QString& key);
Numbers valuesOf(const DocumentPtr& document, const QString& key);
/// `type[shape] 1 2 3`, with each value as it prints.
QString describe(const Tensor& tensor);
QString describe(const DocumentPtr& document, const QString& key);
/// As it prints; `none` if there is no such attribute.
QString attributeOf(const Attributes& attributes, const char* name);
/// A line for each: `error: ...` or `warning: ...`.
QString problemsOf(const DocumentPtr& document);
/// 0, 1, 2...
Numbers ramp(int count);

QByteArray flatBufferFromJson(const std::string& schema, const QByteArray& json);
/// A model from FlatBuffers' JSON form.
QByteArray modelFromJson(const QByteArray& json, Flavour format = Flavour::TfLite);
QByteArray metadataFromJson(const QByteArray& json);
/// `[1,2,3]`, for the data of a buffer.
QByteArray jsonBytes(const QByteArray& bytes);

/// An archive of the files, stored.
QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files);

} // namespace netloupe::test
