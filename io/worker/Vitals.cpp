#include "io/worker/Vitals.h"

#include <algorithm>

namespace netloupe {
namespace {

Vitals* sharedVitals = nullptr;
std::atomic<std::int64_t> bytesReadForObject = 0;

} // namespace

void shareVitals(Vitals& vitals)
{
    sharedVitals = &vitals;
}

void workOn(QByteArrayView object)
{
    if (!sharedVitals)
        return;
    const std::size_t size = std::min<std::size_t>(object.size(), sharedVitals->object.size() - 1);
    *std::copy_n(object.data(), size, sharedVitals->object.begin()) = 0;
    sharedVitals->lastRead = -1;
    sharedVitals->expectedWork = 0;
    bytesReadForObject = 0;
    noteLife();
}

void noteLife()
{
    if (sharedVitals)
        ++sharedVitals->beats;
}

void expectWork(double bytes)
{
    if (sharedVitals)
        sharedVitals->expectedWork = std::max<double>(sharedVitals->expectedWork, bytes);
}

void noteRead(std::int64_t offset, std::int64_t count, std::int64_t fileSize)
{
    constexpr std::int64_t mostPasses = 16;
    if (!sharedVitals)
        return;
    sharedVitals->lastRead = offset;
    bytesReadForObject += count;
    if (bytesReadForObject / mostPasses <= fileSize)
        noteLife();
}

} // namespace netloupe
