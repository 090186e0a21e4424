// Renames one blob of a 4 GiB PopEF file and saves it, against `cp` and `sync` of the same file.
// The files go into the folder that is given, or the current one.
#include "io/Formats.h"
#include "io/Saving.h"
#include "io/formats/popef/library/Writer.h"
#include "tests/io/NoEditSupport.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>
#include <sys/resource.h>
#include <unistd.h>

using namespace netloupe;

namespace {

void writeLargeFile(const QString& path)
{
    const std::string mebibyte(1 << 20, 'x');
    popef::FileWriter writer(path.toStdString());
    for (int blob = 0; blob < 64; ++blob) {
        const auto data =
            writer.createTensorData({"t" + std::to_string(blob), {popef::DataType::U8, {64 << 20}}});
        for (int piece = 0; piece < 64; ++piece)
            data->write(mebibyte.data(), std::ssize(mebibyte));
    }
    writer.close();
}

double secondsToMake(const QString& copy, const std::function<void()>& make)
{
    ::sync();
    QElapsedTimer timer;
    timer.start();
    make();
    const double seconds = double(timer.elapsed()) / 1000;
    if (!QFile::remove(copy))
        throw std::runtime_error("No copy was made.");
    return seconds;
}

} // namespace

int main(int argc, char** argv)
try {
    const QTemporaryDir folder(QString::fromLocal8Bit(argc > 1 ? argv[1] : ".") + "/bench-XXXXXX");
    const QString source = folder.filePath("large.popef");
    const QString copy = folder.filePath("copy.popef");
    writeLargeFile(source);
    const double copying = secondsToMake(copy, [&] {
        QProcess::execute("cp", {source, copy});
        QProcess::execute("sync", {copy});
    });
    const double saving = secondsToMake(copy, [&] {
        const DocumentPtr document = openDocument(source);
        saveRevision(
            applyEdit({document, document}, edit::Rename{"t3", "a longer name"}, test::NoEditSupport()),
            copy);
    });
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    const double peakMegabytes = double(usage.ru_maxrss) * 1024 / 1e6;
    std::cout << "cp and sync: " << copying << " s\nrename and save: " << saving << " s, " << saving / copying
              << " times that (target 1.5)\npeak memory: " << peakMegabytes << " MB (target 300)\n";
    return saving <= 1.5 * copying && peakMegabytes < 300 ? 0 : 1;
} catch (const std::exception& exception) {
    std::cerr << exception.what() << '\n';
    return 1;
}
