#pragma once

#include "model/tensor/Tensor.h"

#include <atomic>
#include <cstring>

namespace netloupe::test {

/// Float32 zeros, which keep their readers waiting while the gate is closed.
class GatedSource final : public TensorSource {
public:
    void read(std::int64_t, std::int64_t count, std::byte* out) const override
    {
        isReached = true;
        isOpen.wait(false);
        std::memset(out, 0, count * sizeof(float));
    }

    void open()
    {
        isOpen = true;
        isOpen.notify_all();
    }

    void close()
    {
        isOpen = false;
        isReached = false;
    }

    mutable std::atomic<bool> isReached = false;
    std::atomic<bool> isOpen = false;
};

} // namespace netloupe::test
