#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 tint;

layout(location = 0) out vec2 fragmentTexel;
layout(location = 1) out vec4 fragmentTint;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    float opacity;
};

out gl_PerVertex { vec4 gl_Position; };

void main()
{
    fragmentTexel = texel;
    fragmentTint = tint * opacity;
    gl_Position = matrix * position;
}
