#include "app/edit/DeclaringProcess.h"

#include "model/core/Error.h"
#include "runtime/onnx/OrtSession.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QFile>
#include <QProcess>
#include <QScopeGuard>

namespace netloupe {

std::vector<Value> declareOutputsInChild(const EncodedModel& model, const Progress& progress)
{
    QProcess child;
    const auto stopChild = qScopeGuard([&] {
        child.kill();
        child.waitForFinished();
    });
    child.start(QCoreApplication::applicationDirPath() + "/netloupe-cli", {declaringCommand, model.folder});
    if (!child.waitForStarted())
        fail(Tr::tr("%1 cannot be started: %2."), child.program(), child.errorString());
    child.write(model.bytes->read(0, model.bytes->size()));
    child.closeWriteChannel();
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(20))
        progress.report(0, 1);

    QDataStream stream(child.readAllStandardOutput());
    QString error;
    stream >> error;
    if (child.exitStatus() == QProcess::CrashExit || stream.status() != QDataStream::Ok)
        fail(Tr::tr("ONNX Runtime ended unexpectedly while it inferred the shapes."));
    if (!error.isEmpty())
        throw Error(error);
    std::vector<Value> values;
    while (!stream.atEnd()) {
        Value& value = values.emplace_back();
        QList<qint64> shape;
        stream >> value.name >> value.tensor.type >> shape >> value.openDimensions >> value.hasShape;
        value.tensor.shape.assign(shape.begin(), shape.end());
    }
    return values;
}

void printDeclarations(const QString& folder)
{
    QFile input;
    QFile output;
    input.open(stdin, QIODevice::ReadOnly);
    output.open(stdout, QIODevice::WriteOnly);
    std::vector<Value> values;
    QString error;
    try {
        values =
            ort::openSession({memoryBytes(input.readAll()), folder}, {.threads = 1, .foldsConstants = true})
                ->outputs();
    } catch (const std::exception& exception) {
        error = messageOf(exception);
    }
    QDataStream stream(&output);
    stream << error;
    for (const Value& value : values)
        stream << value.name << value.tensor.type
               << QList<qint64>(value.tensor.shape.begin(), value.tensor.shape.end()) << value.openDimensions
               << value.hasShape;
}

} // namespace netloupe
