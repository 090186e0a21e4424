#include "app/LocaleWarning.h"
#include "app/worker/ModelCalls.h"
#include "app/worker/Serving.h"
#include "io/formats/hdf5/worker/Hdf5Answers.h"
#include "io/formats/image/worker/ImageAnswers.h"
#include "io/formats/sound/worker/SoundAnswers.h"

#include <QCoreApplication>
#include <QLocale>

#include <cstdio>

using namespace netloupe;

int main(int argc, char** argv)
{
    bool isNumber = false;
    const int memoryId = argc == 2 ? QByteArray(argv[1]).toInt(&isNumber) : 0;
    if (!isNumber) {
        std::fputs("netloupe and netloupe-cli start this program when they need it.\n", stderr);
        return 2;
    }
    hideLocaleWarning();
    // Qt finds image plug-ins through the application.
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English));
    WorkerCalls calls;
    addHdf5Calls(calls);
    addImageCalls(calls);
    addSoundCalls(calls);
    addModelCalls(calls);
    serveCalls(calls, memoryId);
}
