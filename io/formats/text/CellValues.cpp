#include "io/formats/text/CellValues.h"

#include "io/core/FileBytes.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace netloupe {
namespace {

/// Doubles, of which the first were stored as integers.
class MixedWords final : public TensorSource {
public:
    MixedWords(SourcePtr words, std::int64_t integerCount, bool areUnsigned)
        : m_words(std::move(words)), m_integerCount(integerCount), m_areUnsigned(areUnsigned)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        m_words->read(first, count, out);
        for (std::int64_t i = 0; i < std::min(count, m_integerCount - first); ++i) {
            std::int64_t word = 0;
            std::memcpy(&word, out + i * 8, 8);
            const double real = m_areUnsigned ? double(std::uint64_t(word)) : double(word);
            std::memcpy(out + i * 8, &real, 8);
        }
    }

private:
    SourcePtr m_words;
    std::int64_t m_integerCount;
    bool m_areUnsigned;
};

} // namespace

void CellValues::add(const Cell& cell, std::int64_t line)
{
    const bool isWhole = cell.kind == Cell::Kind::Integer || cell.kind == Cell::Kind::Unsigned;
    m_hasNegative |= cell.kind == Cell::Kind::Integer && cell.integer < 0;
    m_hasUnsigned |= cell.kind == Cell::Kind::Unsigned;
    if (isWhole && std::abs(cell.real) >= 0x1p53 && m_firstLargeLine == 0)
        m_firstLargeLine = line;
    m_isWhole = m_isWhole && isWhole && !(m_hasNegative && m_hasUnsigned);
    if (m_isWhole) {
        ++m_integerCount;
        m_integersAreUnsigned = m_hasUnsigned;
    }
    if (m_words.size() == m_keptValues)
        spill();
    m_words.push_back(m_isWhole ? cell.integer : std::bit_cast<std::int64_t>(cell.real));
}

void CellValues::spill()
{
    if (!m_folder)
        m_file.setFileName(m_folder.emplace().filePath("values"));
    const qint64 bytes = std::ssize(m_words) * 8;
    if ((!m_file.isOpen() && !m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
        m_file.write(reinterpret_cast<const char*>(m_words.data()), bytes) != bytes)
        fail(Tr::tr("The values of a large table are kept in %1, which cannot be written: %2."),
             m_file.fileName(), m_file.errorString());
    m_words.clear();
}

Tensor CellValues::tensor(const Shape& shape)
{
    if (m_folder)
        spill();
    Tensor values = m_folder ? storedTensor(ElementType::Int64, shape, openFile(m_file.fileName()))
                             : Tensor::fromArray(Array::of(shape, m_words));
    values.type = !m_isWhole      ? ElementType::Float64
                  : m_hasUnsigned ? ElementType::UInt64
                                  : ElementType::Int64;
    if (!m_isWhole && m_integerCount > 0)
        values.source = std::make_shared<MixedWords>(values.source, m_integerCount, m_integersAreUnsigned);
    return values;
}

} // namespace netloupe
