#include "widgets/window/Example.h"

#include "model/core/Error.h"

#include <QDir>
#include <QDirIterator>
#include <QSaveFile>
#include <QStandardPaths>

namespace netloupe {

ExampleFiles unpackExample()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    for (QDirIterator files(":/example", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QFile shipped(files.next());
        const QString path = cache + shipped.fileName().mid(1);
        QFile existing(path);
        shipped.open(QIODevice::ReadOnly);
        const QByteArray bytes = shipped.readAll();
        // Another window may have it open, and would take a rewrite for a change.
        if (existing.open(QIODevice::ReadOnly) && existing.readAll() == bytes)
            continue;
        QDir().mkpath(QFileInfo(path).path());
        QSaveFile copy(path);
        if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes) != bytes.size() || !copy.commit())
            fail(Tr::tr("The example cannot be written to %1: %2."), path, copy.errorString());
    }
    const QString folder = cache + "/example/";
    return {{folder + "shapes_int8.tflite", folder + "shapes_float.tflite", folder + "inputs"},
            folder + "inputs/star.png",
            folder + "shapes_samples.npz"};
}

} // namespace netloupe
