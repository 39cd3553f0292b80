#version 440

layout(location = 0) in vec4 position;
layout(location = 1) in vec2 fromCentre;
layout(location = 2) in vec4 tint;

layout(location = 0) out vec3 disc;
layout(location = 1) out vec4 fragmentTint;

layout(std140, binding = 0) uniform Uniforms {
    mat4 matrix;
    float opacity;
};

out gl_PerVertex { vec4 gl_Position; };

void main()
{
    // A disc's square just holds it, so a corner tells how far it reaches. A strip is all centre, and so solid.
    disc = vec3(fromCentre, max(abs(fromCentre.x), 1.0));
    fragmentTint = tint * opacity;
    gl_Position = matrix * position;
}
