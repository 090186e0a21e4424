#pragma once

#include "model/core/Scratch.h"
#include "model/table/TableCells.h"
#include "model/tensor/Tensor.h"

#include <QFile>

#include <optional>

namespace netloupe {

/// The values of a table, in the first of int64, uint64 and float64 that holds them all. Past `keptValues`
/// they go to a temporary file.
class CellValues {
public:
    explicit CellValues(std::size_t keptValues = 8 << 20) : m_keptValues(keptValues) {}

    void add(const Cell& cell, std::int64_t line);
    /// Call it once.
    Tensor tensor(const Shape& shape);

    /// Of a whole number that float64 may have rounded; 0 if there is none.
    std::int64_t firstRoundedLine() const { return m_isWhole ? 0 : m_firstLargeLine; }

private:
    void spill();

    std::size_t m_keptValues;
    bool m_isWhole = true;
    bool m_hasNegative = false;
    bool m_hasUnsigned = false;
    std::int64_t m_firstLargeLine = 0;
    /// So many words at the start are integers, and all later ones the bits of doubles.
    std::int64_t m_integerCount = 0;
    bool m_integersAreUnsigned = false;
    std::vector<std::int64_t> m_words;
    std::optional<ScratchFolder> m_folder;
    QFile m_file;
};

} // namespace netloupe
