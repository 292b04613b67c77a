import type { Translation } from '../index.ts';

export const privacy: Translation['privacy'] = {
  statement: [
    'Hasta que borres tus datos, guardo lo siguiente junto a tu ID de usuario de Discord:',
    '- tu última partida de cada tipo, con los nombres de ovejas y la semilla que hayas escrito',
    '- tus totales y tu racha diaria',
    '- tus puntos y tu nombre visible en cada servidor donde juegas',
    '- tu participación en derbis, copas y duelos, hasta un día después de que terminen',
    '',
    'Mientras se desarrolla una partida, guardo también el token que me permite editar su mensaje. No puedo leer tus mensajes, y nunca guardo el texto del formulario de la contraseña, salvo que esté en la lista.',
  ].join('\n'),
  afterDeletion:
    'Tras el borrado solo quedan hashes con clave que no nombran a nadie: uno para el reto diario de hoy, hasta que caduque, y otro para cualquier medida que te haya impuesto la moderación de un servidor.',
  export: 'Exportar',
  exported:
    'Aquí está todo lo que tengo sobre ti, salvo los tokens y los secretos de las partidas abiertas.',
  delete: 'Borrar mis datos',
  areYouSure:
    '**¿Borrar todo?**\nTus partidas abiertas, estadísticas, puntos y racha desaparecerán de todos los servidores. No se puede deshacer.',
  confirm: 'Sí, borrar',
  cancel: 'Conservar mis datos',
  deleted: 'Tus datos están borrados. Las ovejas jamás han oído hablar de ti.',
};
