// Lists PopEF files of 1,000 and 10,000 blobs of 400 KB. Needs 4.4 GB in the temporary folder (TMPDIR).

#include "io/Formats.h"
#include "io/formats/popef/library/Writer.h"
#include "model/core/Error.h"
#include "tests/bench/Timing.h"

#include <QTemporaryDir>

#include <cstdio>
#include <ctime>
#include <fcntl.h>
#include <unistd.h>

using namespace netloupe;
using namespace netloupe::bench;

namespace {

constexpr int blobBytes = 400'000;

void writeBlobs(const QString& path, int count)
{
    const std::string payload(blobBytes, 'x');
    popef::FileWriter writer(path.toStdString());
    for (int i = 0; i < count; ++i) {
        const std::string name = "layer" + std::to_string(i) + "/weights";
        const auto blob =
            i % 2 == 0 ? writer.createTensorData({name, {popef::DataType::F32, {100, blobBytes / 400}}})
                       : writer.createFeedData({name, {popef::DataType::U8, {blobBytes / 100}}, 100});
        blob->write(payload.data(), blobBytes);
    }
    writer.close();
}

/// One of the kernel's counters for this process.
double ioCounter(const std::string& name)
{
    std::ifstream counters("/proc/self/io");
    std::string key;
    for (double value = 0; counters >> key >> value;) {
        if (key == name + ':')
            return value;
    }
    fail("The kernel does not count %1.", QString::fromStdString(name));
}

/// Processor time, which other programs on the machine disturb less than the clock.
double millisecondsToList(const QString& path, int count)
{
    const std::clock_t start = std::clock();
    if (std::ssize(tensorsOf(*openDocument(path))) != count)
        fail("%1 does not list %2 blobs.", path, count);
    return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
}

void dropFromCache(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || ::fsync(file.handle()) != 0 ||
        ::posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED) != 0)
        fail("%1 cannot be dropped from the cache.", path);
}

bool measureListing()
{
    const QTemporaryDir folder;
    const QString small = folder.filePath("small.popef");
    const QString large = folder.filePath("large.popef");
    writeBlobs(small, 1'000);
    writeBlobs(large, 10'000);
    const auto size = double(QFile(large).size());
    dropFromCache(small);
    dropFromCache(large);

    const double askedBefore = ioCounter("rchar");
    const double fetchedBefore = ioCounter("read_bytes");
    millisecondsToList(large, 10'000);
    const double asked = 100 * (ioCounter("rchar") - askedBefore) / size;
    const double fetched = 100 * (ioCounter("read_bytes") - fetchedBefore) / size;

    std::vector<double> smallTimes;
    std::vector<double> largeTimes;
    for (int round = 0; round < 21; ++round) {
        smallTimes.push_back(millisecondsToList(small, 1'000));
        largeTimes.push_back(millisecondsToList(large, 10'000));
    }
    const double ratio = medianOf(largeTimes) / medianOf(smallTimes);
    std::printf("%.2f GB: %.3f%% read (target: under 1%%); uncached, %.3f%% fetched from the disk\n",
                size / 1e9, asked, fetched);
    std::printf("1,000 blobs %.2f ms, 10,000 blobs %.2f ms: %.1f times (target: at most 12)\n",
                medianOf(smallTimes), medianOf(largeTimes), ratio);
    return asked < 1 && ratio <= 12;
}

} // namespace

int main()
{
    return exitStatusOf(measureListing);
}
