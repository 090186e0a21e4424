#pragma once

#include "model/core/Bytes.h"
#include "model/tensor/Tensor.h"

// Tensor sources over the ways in which files store elements.
namespace netloupe {

enum class ByteOrder : std::uint8_t { Little, Big };

/// A source of strings only; Tensor never asks it for numbers.
class StringSource : public TensorSource {
    void read(std::int64_t, std::int64_t, std::byte*) const final;
};

/// Row-major elements from the start of `bytes`. Types narrower than a byte are packed from the low bits up,
/// and GGML types come in their blocks. Throws Error if there are too few bytes.
Tensor storedTensor(ElementType type, Shape shape, BytesPtr bytes, ByteOrder order = ByteOrder::Little);

/// The reverse of storedTensor, for numbers that are not in GGML blocks. It reads the tensor by range.
BytesPtr storedBytes(Tensor tensor);

/// Values that can only be decoded all at once. `decode` runs at the first read; the results that were used
/// last are kept, within a budget shared by all such sources.
SourcePtr decodedSource(std::function<Array()> decode);

/// Stands for values that exist but cannot be had: every read throws `reason`.
SourcePtr unreadableSource(QString reason);

/// Reverses the bytes of each number; a complex element is two numbers.
void swapByteOrder(ElementType type, std::span<std::byte> elements);

} // namespace netloupe
