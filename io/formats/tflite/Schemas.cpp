#include "io/formats/tflite/Schemas.h"

#include "io/formats/tflite/metadata.fbs.h"
#include "io/formats/tflite/model.fbs.h"

#include <QByteArrayList>

namespace netloupe {

std::string schemaTextOf(Flavour format)
{
    QByteArrayList lines = QByteArray(embedded::tflite_model_fbs).split('\n');
    lines.removeIf([&](const QByteArray& line) {
        return line.endsWith(format == Flavour::Circle ? "// tflite only" : "// circle only");
    });
    return lines.join('\n').toStdString();
}

const FlatSchema& schemaOf(Flavour format)
{
    if (format == Flavour::Circle) {
        static const FlatSchema circle(schemaTextOf(format));
        return circle;
    }
    static const FlatSchema tflite(schemaTextOf(format));
    return tflite;
}

const FlatSchema& metadataSchema()
{
    static const FlatSchema schema(embedded::tflite_metadata_fbs);
    return schema;
}

} // namespace netloupe
