#pragma once

#include "model/edit/Edit.h"

namespace netloupe {

/// Opens the files that an edit's words name. Failures throw Error.
class EditSources {
public:
    struct Found {
        DocumentPtr document;
        /// Set if the text was `FILE:KEY`.
        EntryPtr entry;
    };

    virtual ~EditSources() = default;

    /// With `opensBlob`, a key that names a file in a blob gives that file.
    virtual Found open(const QString& text, bool opensBlob) const = 0;
    virtual BytesPtr bytesOf(const QString& path) const = 0;
};

/// The words given for an EditForm, and what they stand for. What cannot be read throws Error.
class EditWords {
public:
    /// Gets the document as the earlier edits have left it. Dialogs name no files, and so need no `sources`.
    EditWords(const Document& document, QStringList words, const EditSources* sources = nullptr)
        : m_document(document), m_words(std::move(words)), m_sources(sources)
    {
    }

    const Document& document() const { return m_document; }
    const EditSources& sources() const { return *m_sources; }

    /// Empty for one that only a dialog asks for.
    QString operator[](qsizetype index) const { return m_words.value(index); }
    QStringList lines(qsizetype index) const { return m_words.value(index).split('\n', Qt::SkipEmptyParts); }
    bool isYes(qsizetype index) const;
    PackagePort port(qsizetype index) const;
    /// Whether it gives values, as `2,f32=1,2` does, and names no file.
    bool isTyped(qsizetype index) const;
    /// Such values, or a `FILE[:KEY]` with one tensor.
    EntryPtr tensor(qsizetype index) const;
    /// A part of the tensor that the first word names.
    Slice slice(const QString& text) const;

private:
    const Document& m_document;
    QStringList m_words;
    const EditSources* m_sources;
};

} // namespace netloupe
