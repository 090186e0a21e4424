#include "io/formats/tflite/Schemas.h"

namespace netloupe {

// The build makes these from the .fbs files.
extern const char* const modelSchemaText;
extern const char* const metadataSchemaText;

std::string schemaTextOf(OperatorSet format)
{
    QByteArrayList lines = QByteArray(modelSchemaText).split('\n');
    lines.removeIf([&](const QByteArray& line) {
        return line.endsWith(format == OperatorSet::Circle ? "// tflite only" : "// circle only");
    });
    return lines.join('\n').toStdString();
}

const FlatSchema& schemaOf(OperatorSet format)
{
    if (format == OperatorSet::Circle) {
        static const FlatSchema circle(schemaTextOf(format));
        return circle;
    }
    static const FlatSchema tflite(schemaTextOf(format));
    return tflite;
}

const FlatSchema& metadataSchema()
{
    static const FlatSchema schema(metadataSchemaText);
    return schema;
}

} // namespace netloupe
