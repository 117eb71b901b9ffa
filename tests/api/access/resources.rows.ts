import { stageUpload, uploadResource } from '#tests/support/resources.ts';
import { ADMIN_ONLY, ENROLLED_OR_ADMIN, type Rows, type World } from './table.ts';

const file = { filename: 'notes.txt', bytes: new TextEncoder().encode('Notes') };

const details = ({ course }: World) => ({ name: 'Notes', categories: [course.folderId] });

const videoFields = ({ course }: World) => ({
  title: 'Lesson',
  category: course.folderId,
  videoUrl: 'https://example.com/lesson.mp4',
});

async function aVideo(world: World) {
  const { id } = await world.admin.ok('POST /api/admin/videos', { body: videoFields(world) });
  return { id };
}

async function anUpload({ admin }: World) {
  const { uploadId } = await stageUpload(admin, file);
  return { uploadId };
}

export const rows: Rows = {
  'GET /api/resources/:folderId': {
    expect: ENROLLED_OR_ADMIN,
    request: ({ course }) => ({ params: { folderId: course.folderId } }),
  },
  'GET /api/admin/resources': { expect: ADMIN_ONLY },
  'PUT /api/admin/resources/:id': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await aVideo(world), body: details(world) }),
  },
  'POST /api/admin/resources/:id/move': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await aVideo(world), body: { position: 0 } }),
  },
  'POST /api/admin/resources/:id/file': {
    expect: ADMIN_ONLY,
    async request(world) {
      const { id } = await uploadResource(world.admin, { ...file, ...details(world) });
      return { params: { id }, body: await anUpload(world) };
    },
  },
  'DELETE /api/admin/resources/:id': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await aVideo(world) }),
  },
  'POST /api/admin/resources/delete': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ body: { ids: [(await aVideo(world)).id] } }),
  },
  'POST /api/admin/upload': {
    expect: ADMIN_ONLY,
    request: (world) => ({
      form: { ...details(world), file: new File([file.bytes], file.filename) },
    }),
  },
  'POST /api/admin/uploads': {
    expect: ADMIN_ONLY,
    request: () => ({ body: { filename: 'notes.txt', size: 5, contentType: 'text/plain' } }),
  },
  'POST /api/admin/uploads/:uploadId/complete': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await anUpload(world), body: details(world) }),
  },
  'DELETE /api/admin/uploads/:uploadId': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await anUpload(world) }),
  },
  'GET /api/admin/videos': { expect: ADMIN_ONLY },
  'POST /api/admin/videos': {
    expect: ADMIN_ONLY,
    request: (world) => ({ body: videoFields(world) }),
  },
  'PUT /api/admin/videos/:id': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await aVideo(world), body: videoFields(world) }),
  },
  'DELETE /api/admin/videos/:id': {
    expect: ADMIN_ONLY,
    request: async (world) => ({ params: await aVideo(world) }),
  },
};
