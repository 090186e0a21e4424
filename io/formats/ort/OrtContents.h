#pragma once

#include "io/codec/flatbuffer/FlatTable.h"
#include "model/graph/Model.h"

namespace netloupe::ortfile {

/// Copies texts, lists, types and tensors' descriptions out of a verified file. Any number of tables may
/// point at one long list, so it throws Error once it has copied many times the file's size.
class Contents {
public:
    /// `mapped` are the same bytes, and need only outlive this.
    Contents(BytesPtr file, std::span<const std::byte> mapped);

    QString text(const FlatTable& table, const char* field);
    std::vector<QString> texts(const FlatTable& table, const char* field);
    std::vector<std::int64_t> integers(const FlatTable& table, const char* field);
    std::vector<double> reals(const FlatTable& table, const char* field);
    BytesPtr bytes(const FlatTable& table, const char* field) const;

    /// These throw Error if the values do not fit the type and shape.
    Tensor dense(const FlatTable& tensor);
    Tensor sparse(const FlatTable& tensor);

    /// Sequences and maps get the type Variant and an attribute `type`.
    void declare(const FlatTable& type, Value& value);

    bool isSpent() const { return m_allowance < 0; }

private:
    void spend(std::int64_t bytes);
    /// As they are stored, which need not be UTF-8.
    QByteArrayList storedTexts(const FlatTable& table, const char* field);
    QString typeText(const FlatTable& type);

    BytesPtr m_file;
    std::span<const std::byte> m_mapped;
    std::int64_t m_allowance;
};

/// Empty for the standard one.
QString plainDomain(const QString& domain);

} // namespace netloupe::ortfile
