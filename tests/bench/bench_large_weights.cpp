// Lists a GGUF file and a PyTorch checkpoint of 5 GB each, and takes the statistics of all their tensors.
// Needs that much in the temporary folder (TMPDIR).

#include "io/Formats.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/core/LittleEndian.h"
#include "io/core/OutputFile.h"
#include "model/tensor/Statistics.h"
#include "tests/bench/Timing.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace netloupe;

namespace {

constexpr std::int64_t tensorCount = 530;
/// 4096 by 4096 values of Q4_K, or as many bytes of bfloat16.
constexpr std::int64_t tensorBytes = 4096L * 16 * 144;

/// No byte is high enough to make a float infinite.
QByteArray payload()
{
    QByteArray bytes(tensorBytes, 0);
    for (qsizetype i = 0; i < bytes.size(); ++i)
        bytes[i] = char(i * i % 61);
    return bytes;
}

void writeGguf(const QString& path)
{
    constexpr std::int64_t words = 150'000;
    const auto text = [](const QByteArray& bytes) { return littleBytes(std::int64_t(bytes.size())) + bytes; };
    QByteArray header =
        "GGUF" + littleBytes(3, tensorCount, std::int64_t(1)) + text("tokens") + littleBytes(9, 8, words);
    for (int word = 0; word < words; ++word)
        header += text("word" + QByteArray::number(word));
    for (int i = 0; i < tensorCount; ++i)
        header += text("w" + QByteArray::number(i)) +
                  littleBytes(2, std::int64_t(4096), std::int64_t(4096), 12, i * tensorBytes);
    OutputFile file(path);
    file.write(header + QByteArray(-header.size() & 31, 0));
    const QByteArray values = payload();
    for (int i = 0; i < tensorCount; ++i)
        file.write(values);
    file.commit();
}

void writeCheckpoint(const QString& path)
{
    const auto text = [](const QByteArray& bytes) { return 'X' + littleBytes(int(bytes.size())) + bytes; };
    const auto whole = [](std::int64_t number) { return 'J' + littleBytes(int(number)); };
    QByteArray pickle = "\x80\x02}(";
    for (int i = 0; i < tensorCount; ++i)
        pickle += text("w" + QByteArray::number(i)) + "ctorch._utils\n_rebuild_tensor_v2\n((" +
                  text("storage") + "ctorch\nBFloat16Storage\n" + text(QByteArray::number(i)) + text("cpu") +
                  whole(tensorBytes / 2) + "tQ" + whole(0) + whole(tensorBytes / 2) + '\x85' + whole(1) +
                  "\x85\x89}tR";
    OutputFile file(path);
    ZipWriter archive(file);
    archive.add("a/data.pkl", [&](const ZipWriter::Sink& sink) { sink(pickle + "u."); });
    const QByteArray values = payload();
    for (int i = 0; i < tensorCount; ++i)
        archive.add("a/data/" + QString::number(i), [&](const ZipWriter::Sink& sink) { sink(values); });
    archive.finish();
    file.commit();
}

bool measure(const char* name, void (*write)(const QString&))
{
    const QTemporaryDir folder;
    write(folder.filePath(name));
    QElapsedTimer timer;
    timer.start();
    const Entries tensors = tensorsOf(*openDocument(folder.filePath(name)));
    const qint64 listing = timer.restart();
    std::int64_t count = 0;
    for (const EntryPtr& entry : tensors) {
        if (isNumeric(entry->tensor.type))
            count += statisticsOf(entry->tensor).count;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%s, %.1f GB: listed in %lld ms (target: 1000); statistics of %.1f billion values in %.1f s; "
                "peak %ld MB (target: 100)\n",
                name, double(QFile(folder.filePath(name)).size()) / 1e9, listing, double(count) / 1e9,
                double(timer.elapsed()) / 1000, usage.ru_maxrss / 1000);
    return listing < 1000 && usage.ru_maxrss < 100'000 && std::ssize(tensors) >= tensorCount;
}

bool measureBoth()
{
    const bool isGgufFast = measure("a.gguf", writeGguf);
    return measure("a.pt", writeCheckpoint) && isGgufFast;
}

} // namespace

int main()
{
    return bench::exitStatusOf(measureBoth);
}
