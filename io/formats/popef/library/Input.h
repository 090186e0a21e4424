#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>

namespace popef {

/// Bytes that a Reader takes by range, from any thread.
class Input {
public:
    virtual ~Input() = default;
    virtual std::int64_t size() const = 0;
    /// The range lies inside size(). Throws if it cannot be read.
    virtual void read(std::int64_t offset, char* out, std::int64_t count) const = 0;
};

using InputPtr = std::shared_ptr<const Input>;

/// From the stream's present position to its end. Throws if it cannot seek.
InputPtr streamInput(std::shared_ptr<std::istream> stream);

/// A stream of its own over part of `input`. Its failures are thrown, not left in its state.
std::unique_ptr<std::istream> rangeStream(InputPtr input, std::int64_t offset, std::int64_t size);

/// The same over what a zlib stream expands to.
std::unique_ptr<std::istream> inflatingStream(std::unique_ptr<std::istream> compressed);

} // namespace popef
