#pragma once

#include <QByteArrayView>

#include <array>
#include <atomic>
#include <cstdint>

// How code in the worker shows that it is getting on, and where it is. Its caller reads that from shared
// memory, also after a crash. In any other process these functions do nothing of note.
namespace netloupe {

struct Vitals {
    std::atomic<bool> isServing = false;
    std::atomic<std::uint64_t> beats = 0;
    /// The bytes that may be gone through without a beat.
    std::atomic<double> expectedWork = 0;
    /// The offset of the last read of a file for `object`; negative if there was none.
    std::atomic<std::int64_t> lastRead = -1;
    std::array<char, 1 << 16> object{};
};

void shareVitals(Vitals& vitals);

/// Names what is to blame if the process crashes or stalls from here on.
void workOn(QByteArrayView object);

/// Starts the time anew after which the work counts as stalled.
void noteLife();

/// Lengthens that time for the rest of the object, as before inflating so many bytes in one piece.
void expectWork(double bytes);

/// A sign of life, unless the object has had far more bytes read than the file holds.
void noteRead(std::int64_t offset, std::int64_t count, std::int64_t fileSize);

} // namespace netloupe
