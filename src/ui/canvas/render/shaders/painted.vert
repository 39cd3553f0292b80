#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 fill;
layout(location = 3) in vec4 edge;
layout(location = 4) in vec4 stroke;
layout(location = 5) in vec4 options; // The opacity, and 1 for a mask.

layout(location = 0) out vec4 texelAndOptions;
layout(location = 1) out vec4 fragmentFill;
layout(location = 2) out vec4 fragmentEdge;
layout(location = 3) out vec4 fragmentStroke;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    float opacity;
};

out gl_PerVertex { vec4 gl_Position; };

void main()
{
    texelAndOptions = vec4(texel, options.x * opacity, options.y);
    fragmentFill = fill;
    fragmentEdge = edge;
    fragmentStroke = vec4(stroke.rgb, 1.0) * stroke.a;
    gl_Position = matrix * position;
}
