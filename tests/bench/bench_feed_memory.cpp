// Saves two feeds in each container, with few and with many items, and compares the peak memory.

#include "io/Formats.h"
#include "io/worker/Worker.h"

#include <QTemporaryDir>

#include <cstdio>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace netloupe;

namespace {

/// In a process of its own, since a peak never falls; that of its worker counts if it is higher. Negative if
/// the write fails.
double peakMegabytes(const QString& path, const WriteOptions& options, std::int64_t items)
{
    const pid_t child = ::fork();
    if (child == 0) {
        const FeedPtr feed = feedOf(
            items, [](std::int64_t) { return Tensor::fromArray(Array::zeros(ElementType::Float32, {256})); });
        writeTensors(path, {feedEntry("a", feed), feedEntry("b", feed)}, options);
        endIdleWorkers();
        ::_exit(0);
    }
    int status = 0;
    rusage usage{};
    return ::wait4(child, &status, 0, &usage) == child && status == 0 ? double(usage.ru_maxrss) / 1024 : -1;
}

} // namespace

int main()
{
    constexpr double allowedGrowth = 1.1;
    const QTemporaryDir folder;
    bool isFlat = true;
    for (const QString name : {"feeds.popef", "turns.npz", "stacked.h5", "records.h5"}) {
        const WriteOptions options{.byPosition = name == "records.h5"};
        const double few = peakMegabytes(folder.filePath(name), options, 20'000);
        const double many = peakMegabytes(folder.filePath(name), options, 200'000);
        std::printf("%-12s 20,000 items %.1f MiB, 200,000 items %.1f MiB\n", qPrintable(name), few, many);
        isFlat = isFlat && few > 0 && many > 0 && many <= allowedGrowth * few;
    }
    return isFlat ? 0 : 1;
}
