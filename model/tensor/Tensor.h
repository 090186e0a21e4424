#pragma once

#include "model/tensor/Array.h"

#include <memory>

namespace netloupe {

/// Where a tensor's values come from. Elements arrive dense, row-major, little-endian and unpacked.
/// Callers have checked the range. Safe on any thread; failures throw Error.
class TensorSource {
public:
    virtual ~TensorSource() = default;

    virtual void read(std::int64_t first, std::int64_t count, std::byte* out) const = 0;
    /// Used instead of read() for string tensors.
    virtual void readStrings(std::int64_t first, std::span<QByteArray> out) const;
    /// By default gathers from read(), joining runs that lie close together. The slice is not empty.
    virtual void readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                           std::byte* out) const;
};

using SourcePtr = std::shared_ptr<const TensorSource>;

struct BlockScales;

/// real = scale * (stored - zero point)
struct Quantization {
    /// One for the tensor, or one for each position along `axis`.
    std::vector<float> scales;
    /// As many as `scales`.
    std::vector<std::int64_t> zeroPoints;
    int axis = 0;
    /// Set instead of the above when the scales are a tensor of their own.
    std::shared_ptr<const BlockScales> blocks;

    bool isSet() const { return !scales.empty() || blocks; }
    bool isPerAxis() const { return scales.size() > 1; }
    bool operator==(const Quantization&) const = default;
};

/// A description of values, and a way to read them when they are needed. Cheap to copy.
/// Weights, datasets, feed items and activations are all this.
struct Tensor {
    ElementType type = ElementType::Unknown;
    Shape shape;
    Quantization quantization;
    /// Null when there are no values, as for an activation before a run.
    SourcePtr source;

    static Tensor fromArray(Array array, Quantization quantization = {});

    bool hasValues() const { return source != nullptr; }
    std::int64_t count() const { return elementCount(shape); }

    Array read() const;
    /// Throws Error if the slice leaves the tensor.
    Array read(const Slice& slice) const;
    /// A row-major run, as a vector.
    Array readRange(std::int64_t first, std::int64_t count) const;
    /// The same into `out`, for loops that reuse a buffer. Not for strings.
    void readRange(std::int64_t first, std::int64_t count, std::byte* out) const;
};

/// The element at `index` takes the scale at `index[axis] / blockShape[axis]`, axis by axis.
struct BlockScales {
    Shape blockShape;
    /// Row-major over the grid of blocks, whatever its declared shape.
    Tensor scales;
    /// The same; without values when all are 0.
    Tensor zeroPoints;
};

/// `float32[1,224,224,3]`
QString typeAndShapeText(const Tensor& tensor);

} // namespace netloupe
